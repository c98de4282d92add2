-- Sends the requests that a file lists, in turn. Each line is a token, a tab and a body, in which
-- SEQUENCE rises from FIRST and LETTER alternates, so that every answer changes what is stored.
local lines, sent, first = {}, 0, 0

function init(args)
  for line in io.lines(args[1]) do
    local token, body = line:match("(.-)\t(.*)")
    lines[#lines + 1] = { token = token, body = body }
  end
  first = tonumber(args[2])
end

function request()
  local line, round = lines[sent % #lines + 1], math.floor(sent / #lines)
  sent = sent + 1
  local body = line.body:gsub('"SEQUENCE"', first + round):gsub("LETTER", round % 2 == 0 and "A" or "B")
  return wrk.format("POST", nil, { Authorization = line.token, ["Content-Type"] = "application/json" }, body)
end
