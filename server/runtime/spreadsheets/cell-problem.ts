/** Why one cell or row cannot be used, in words for staff. The rest of the file still can. */
export class CellProblem extends Error {
  override name = 'CellProblem';
}
