-- A script written against the Lua binding of release 1.2. It uses all that this release added, and must pass
-- unchanged with every later release. It relies only on what 1.2 promises, so never edit it.
-- It takes the path of the library.

local zuma = require("zuma")
zuma.load(arg[1])

local RED, YELLOW, BLUE, GREEN, WHITE = 1, 2, 3, 4, 5
local PACK = [[
name,chain,hand,par,match,cascade,radius,window,discard,mask,room,feed,coming,recoil,our tune
'=Я,RRR!YB/?,R!~,3,4,either,1,2,yes,0..1 7,12 none,4.5 unknown,90 unknown,6 0,calm
Bad,RR,R,,,sideways,,,,,,,,,
]]

local function is_refused(status, ...)
  local ok, message = pcall(...)
  return not ok and message:find("zuma: " .. status .. ":", 1, true)
end

local function is_near(found, wanted, margin)
  return math.abs(found - wanted) < margin
end

-- Cascades.
for cascade, left in pairs({
  joined = "RRRB/RBBB/", off = "RRRB/RBBB/RRR", front = "B/RBBB/", back = "RRRB/R/", either = "B/R/",
}) do
  local chain = zuma.parse_balls("RRRB/RBBB/RRR")
  local pops = zuma.Solver({ cascade = cascade }):close_gaps(chain, { 12, 4, 7 })
  assert(zuma.format_balls(chain) == left and 3 * #pops == 13 - #chain)
end

do -- Special balls.
  assert(zuma.WILD == 10 and zuma.BLAST == 11 and zuma.SWEEP == 12 and zuma.BOMB == 16)
  assert(table.concat(zuma.parse_queue("R!?~"), " ") == "1 11 10 12" and zuma.parse_balls("Y!")[1] == YELLOW + zuma.BOMB)
  assert(#zuma.parse_hand("?") == zuma.MAX_KINDS and zuma.solve("RRYY", { [zuma.WILD] = 1 }).shots == 1)
  assert(zuma.solve("RYBGWPO", "!*", { radius = 1 }).shots == 3)
  local solver = zuma.Solver({ radius = 1 })
  solver:set_chain("GGRR!YG")
  solver:set_hand("R")
  local event = solver:play_shot({ slot = 3, color = RED })[3]
  assert(event.kind == "blast" and event.color == zuma.BLAST)
  solver:set_chain("RRBRBRR")
  solver:set_hand("~")
  assert(solver:play_shot({ slot = 3, color = zuma.SWEEP })[1].kind == "sweep")
end

do -- The next position.
  local solver = zuma.Solver()
  solver:set_chain("RRYYBB")
  solver:set_hand("RYB")
  solver:play_shot(solver:solve().hint)
  solver:start()
  local report = solver:step(1)
  assert(report.outcome == "optimal" and report.shots == 2 and report.aim == nil)
end

do -- The feed and the odds.
  local solver, feed = zuma.Solver(), { per_shot = 0.5, coming = 0, recoil = 6 }
  assert(is_refused("bad_option", solver.set_odds, solver, { [zuma.WILD] = 101 }))
  solver:set_odds({ [zuma.WILD] = 5 })
  solver:set_chain("RRYYR")
  solver:set_queue("BY", 2)
  assert(is_refused("bad_option", solver.set_feed, solver, { feed, feed }))
  solver:set_feed({ feed })
  assert(solver:advise().hint.color == YELLOW)
end

do -- A shooter that turns.
  local points = {
    { x = 0, y = 200, along = 0 }, { x = 600, y = 200, along = 600 },
    { x = 0, y = -200, along = 0, track = 2, is_hidden = true }, { x = 600, y = -200, along = 600, track = 2 },
  }
  local balls = {
    { color = BLUE, along = 400 }, { color = RED, along = 240 }, { color = RED, along = 220 },
    { color = YELLOW, along = 200 }, { color = YELLOW, along = 180 }, { color = RED, along = 160 },
    { color = BLUE, along = 400, track = 2, is_popping = true }, { color = GREEN, along = 300, track = 2 },
    { color = WHITE, along = 200, track = 2 }, { color = WHITE, along = 180, track = 2 },
    { color = WHITE, along = 160, track = 2, is_joining = true },
  }
  local shooter = { x = 170, y = 10, speed = 1000, ball_size = 20, shot_size = 10, muzzle = 30, delay = 0.25, steadiness = 0 }
  assert(zuma.MAX_PATH_POINTS == 65536 and zuma.MAX_FLYING_BALLS == 64)

  local solver = zuma.Solver()
  assert(is_refused("bad_geometry", solver.set_paths, solver, { points[2], points[1] }))
  solver:set_paths(points)
  solver:set_field(shooter, balls, { { color = BLUE, x = 300, y = 100, vx = 900, vy = 900 } })
  solver:start("view")
  assert(solver:view() == nil)
  local ready = solver:step().aims
  local view, aims = solver:view(), solver:aims()
  assert(zuma.format_balls(view.chain) == "BBRRYYR/G" and view.mask[10] == false and view.room[2] > 0)
  assert(ready == #aims and view.mask[aims[1].slot] and aims[ready].slot == zuma.DISCARD and aims[ready].ball == nil)

  solver:set_queue("YBGG")
  local aim = solver:solve().aim
  assert(aim.slot >= 5 and aim.slot <= 7 and aim.slot == aim.ball + ({ [true] = 1, [false] = 2 })[aim.is_in_front])
  local way = 30 + 1000 * (aim.time - 0.25)
  assert(aim.x == 170 and aim.y == 10 and aim.tolerance > 0)
  assert(is_near(aim.hit_x, 170 + way * aim.dx, 2) and is_near(aim.hit_y, 10 + way * aim.dy, 2))
  assert(is_near(math.sqrt((aim.hit_x - balls[aim.ball].along) ^ 2 + (aim.hit_y - 200) ^ 2), 15, 2))
end

-- A shooter that slides.
for _, ball in ipairs({
  { color = RED, along = 100, speed = 100 }, { color = RED, along = 100, future_time = 1, future_along = 200 },
}) do
  local solver = zuma.Solver()
  solver:set_paths({ { x = 0, y = 200, along = 0 }, { x = 600, y = 200, along = 600 } })
  solver:set_field({ speed = 200, ball_size = 20, slide_x = 600, slide_y = 0, dx = 0, dy = 2 }, { ball })
  solver:set_hand("RR")
  local aim = solver:solve().aim
  assert(is_near(aim.x, 100 + 100 * aim.time, 22) and is_near(aim.time, 0.95, 0.1))
end

do -- Packs.
  local pack, errors = zuma.read_pack(PACK), 0
  for _, problem in ipairs(pack.problems) do
    assert(#problem.message > 0 and (not problem.is_error or problem.line == 3 and problem.column == 6))
    if problem.is_error then errors = errors + 1 end
  end
  assert(#pack.levels == 1 and errors == 1 and #pack.problems > errors)
  for _, level in ipairs({ pack.levels[1], assert(zuma.read_pack(zuma.write_pack(pack.levels)).levels[1]) }) do
    assert(level.name == "=Я" and level.line == 2 and level.par == 3 and level.others["our tune"] == "calm")
    assert(zuma.format_balls(level.chain) == "RRR!YB/?" and zuma.format_balls(level.queue) == "R!~")
    assert(level.match_length == 4 and level.cascade == "either" and level.radius == 1)
    assert(level.window == 2 and level.discard == true and level.room[1] == 12 and level.room[2] == zuma.UNLIMITED)
    for slot = 1, 8 do assert(level.mask[slot] == (slot <= 2 or slot == 8)) end
    local told, untold = level.feed[1], level.feed[2]
    assert(told.per_shot == 4.5 and told.coming == 90 and told.recoil == 6)
    assert(untold.per_shot == nil and untold.coming == nil and untold.recoil == 0)
    local solver = zuma.Solver()
    solver:set_level(level)
    assert(solver:solve().shots == 3)
  end

  local levels = zuma.read_pack("RRY R\nBGG G\nBGG B\n").levels
  assert(zuma.canonical(levels[1]) == zuma.canonical(levels[2]) and levels[1].par == -1)
  assert(zuma.canonical(levels[1]) ~= zuma.canonical(levels[3]))
end

-- Recipes.
for _, row in ipairs({
  { "off", "blast", "RRBBYBRRYYBB", "RYB!", 4 },
  { "back", "sweep", "YYYYBRRRRBRR", "Y~", 2 },
  { "front", "none", "YYYYBRRRRBRR", "R2B", 3 },
  { "either", "wild", "YYYYBRRRRYRB", "YB?", 3 },
}) do
  local cascade, special, chain, hand, par = unpack(row)
  local solver = zuma.Solver()
  solver:start_generating({ seed = 7, length = 12, colors = 3, cascade = cascade, radius = 1, special = special })
  solver:step()
  local level = solver:levels()[1]
  assert(zuma.format_balls(level.chain) == chain and zuma.format_hand(level.hand) == hand and level.par == par)
  solver:set_level(level)
  assert(level.cascade == cascade and level.radius == 1 and solver:solve().shots == par)
end
