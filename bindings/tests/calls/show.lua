-- What the Lua program of the table needs: it prints each result as one line of JSON.

local zuma = require("zuma")

local function json(value)
  local items = {}
  if value == nil then return "null" end
  if type(value) == "number" then return ("%.17g"):format(value) end
  if type(value) == "string" then return '"' .. value:gsub('["\\]', "\\%0"):gsub("\n", "\\n") .. '"' end
  if type(value) ~= "table" then return tostring(value) end
  if next(value) == nil or value[1] ~= nil then
    for i, item in ipairs(value) do items[i] = json(item) end
    return "[" .. table.concat(items, ",") .. "]"
  end
  for name, item in pairs(value) do items[#items + 1] = json(name) .. ":" .. json(item) end
  return "{" .. table.concat(items, ",") .. "}"
end

local function show(value)
  print(json(value))
end

local function while_paused(step)
  local report
  repeat report = step() until report.stop ~= "paused"
  return report
end

local function show_refusal(call)
  local worked, failure = pcall(call)
  if worked then return show(false) end
  local status, message = failure:match("zuma: ([%l_]+): (.*)")
  show({ refused = assert(status, failure), message = message })
end
