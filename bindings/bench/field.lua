-- The Lua part of `run`.

local zuma = require("zuma")

local function micros(call)
  local calls, least = 1000, math.huge
  for _ = 1, 15 do
    local start = os.clock()
    for _ = 1, calls do call() end
    least = math.min(least, (os.clock() - start) * 1e6 / calls)
  end
  return least
end

local function make_balls()
  local balls = {}
  for i = 1, 200 do balls[i] = { color = math.floor(i / 2) % 5 + 1, along = 20.5 * i, speed = 30.5 } end
  return balls
end

local solver, shooter, balls = zuma.Solver(), { speed = 1000, ball_size = 20 }, make_balls()
solver:set_paths({ { x = 0, y = 200, along = 0 }, { x = 5000, y = 200, along = 5000 } })
local alone = micros(function() solver:set_field(shooter, balls) end)
print(("Lua %.1f %.1f"):format(alone, micros(function() solver:set_field(shooter, make_balls()) end)))
