export { countPeopleReached, personReferred } from './arrivals';
