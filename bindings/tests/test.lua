-- Tests what is zuma.lua's own; calls/table.txt has what all bindings share. Takes case files as arguments.

local zuma = require("zuma")
local test = {}

local function refused(words, call, ...)
  local worked, message = pcall(call, ...)
  assert(not worked and message:find(words, 1, true), ("wanted %q, got %s"):format(words, message))
end

local function at(chain, hand, options)
  local solver = zuma.Solver(options)
  solver:set_chain(chain)
  solver:set_hand(hand)
  solver:start()
  return solver
end

function test.cases_get_their_par_and_plans_replay()
  for _, path in ipairs(arg) do
    local cases = 0
    for line in io.lines(path) do
      local text, hand, match, window, discard, par = line:match("^%S+\t(%S+)\t(%S+)\t(%d)\t(%d)\t(%d)\t(%S+)")
      if text then
        cases, par = cases + 1, tonumber(par)
        local solver, chain = at(text, hand, { match_length = tonumber(match) }), zuma.parse_balls(text)
        if window ~= "0" then solver:set_queue(hand, tonumber(window), discard == "1") end
        local report = solver:solve()
        assert((report.shots or -1) == par and report.outcome == (par < 0 and "impossible" or "optimal"), line)
        for _, shot in ipairs(solver:plan()) do solver:apply_shot(chain, shot) end
        assert((zuma.format_balls(chain):find("%a") == nil) == (par >= 0), line)
      end
    end
    assert(cases > 0)
  end
end

function test.events_apply_with_the_table_functions()
  local chain, copy, told = zuma.parse_balls("BRRRYYR"), zuma.parse_balls("BRRRYYR"), ""
  for _, event in ipairs(zuma.Solver():apply_shot(chain, { slot = 6, color = 2 })) do
    told = told .. table.concat({ event.kind, event.color, event.start, event.count, event.depth })
    if event.kind == "insert" then
      table.insert(copy, event.start, event.color)
    else
      for _ = 1, event.count do assert(table.remove(copy, event.start) == event.color) end
    end
  end
  assert(told == "insert2610pop2530pop1241" and zuma.format_balls(chain) == "B" and zuma.format_balls(copy) == "B")
end

function test.bad_input_is_refused_and_nothing_wraps()
  local solver, chain = at("RR", "R"), { 1, 1 }
  for _, case in ipairs({
    { "bad_color: ball 2 is 257", "set_chain", { 1, 257 } },
    { "bad_color: ball 1 is 0", "set_chain", { 0 } },
    { "bad_color: ball 1 is 1.5", "set_chain", { 1.5 } },
    { "has the index 0", "set_chain", { [0] = 1, 1 } },
    { "the chain is nil", "set_chain" },
    { "a count is 4294967297", "set_hand", { 2 ^ 32 + 1 } },
    { 'the color is "R"', "set_hand", { R = 1 } },
    { "discard is 0", "set_queue", "R", 1, 0 },
    { "entry 1 of the mask is 0", "set_mask", { 0, 0, 1 } },
    { "work_limit is nan", "set_options", { work_limit = 0 / 0 } },
    { "match_length is 4294967299", "set_options", { match_length = 2 ^ 32 + 3 } },
    { '"size" is not a field of the options', "set_options", { size = 1 } },
    { "must be one of auto, astar, bfs", "set_options", { method = "dfs" } },
    { "micros is -0.5", "step", 0, -0.5 },
    { "micros is nan", "step", 0, 0 / 0 },
    { "too large for a Lua number", "start_generating", { seed = 2 ^ 53 } },
    { "past 64 bits", "start_generating", { seed = "18446744073709551616" } },
    { "seed is -1LL", "start_generating", { seed = -1LL } },
    { "unique is 1, but must be true or false", "start_generating", { unique = 1 } },
    { 'min_difficulty is "2", but must be a number', "start_generating", { min_difficulty = "2" } },
    { "bad_option: a difficulty", "start_generating", { max_difficulty = 0 / 0 } },
    { "bad_slot: the slot is 0", "apply_shot", chain, { slot = 0, color = 1 } },
    { "bad_slot: the slot is 4", "apply_shot", chain, { slot = 4, color = 1 } },
    { "bad_color: ball 1 is 129", "set_chain", { zuma.BREAK + 1 } },
    { "bad_color: the hand cannot hold a break", "set_hand", { [zuma.BREAK] = 1 } },
    { "the room of track 1 is -1", "set_room", { -1 } },
    { "a weight is 0.5", "set_odds", { 0.5 } },
    { "bad_color: the hand cannot hold a bomb", "set_hand", { [1 + zuma.BOMB] = 1 } },
    { "bad_color: the color is 9", "set_odds", { [9] = 1 } },
    { "bad_color: the table of odds cannot hold a break", "set_odds", { [zuma.BREAK] = 1 } },
    { "bad_option", "set_level", { chain = "Y", hand = "R", match_length = 9 } },
    { "window", "set_level", { chain = "Y", hand = "R", queue = "R" } },
    { "the level is nil", "set_level" },
    { "out_of_order: scores need", "scores" },
  }) do
    refused(case[1], solver[case[2]], solver, unpack(case, 3))
  end
  assert(#chain == 2 and solver:solve().shots == 1)
  refused("test.lua:", function() solver:set_chain("X") end)
  refused("with a colon", solver.step)
  refused("with a colon", solver.advise)
  refused("with a colon", solver.set_chain, "RR")
end

local TURNING = { speed = 1000, ball_size = 20 }

local function on_a_line()
  local solver = zuma.Solver()
  solver:set_paths({ { x = 0, y = 200, along = 0 }, { x = 410, y = 200, along = 410 } })
  solver:set_field(TURNING, {})
  return solver
end

function test.an_aim_indexes_the_games_own_lists()
  local solver = on_a_line()
  local balls = { { color = 3, along = 100, track = 1 }, { color = 1, along = 300 } }
  solver:set_field({ speed = 1000, ball_size = 20, slide_x = 400, dy = 1 }, balls)
  solver:set_feed({})
  solver:set_feed({ {} })
  solver:start("view")
  solver:step()
  local view, aims = solver:view(), solver:aims()
  assert(zuma.format_balls(view.chain) == "RB" and view.mask[1] == true and #view.mask == 3 and #view.room == 1)
  assert(aims[1].slot == 1 and balls[aims[1].ball].color == view.chain[1])
  assert(aims[3].slot == 3 and balls[aims[3].ball].color == view.chain[2])
  assert(aims[4].slot == zuma.DISCARD and aims[4].ball == nil)
end

function test.a_gap_is_where_table_remove_took_a_ball()
  local chain = zuma.parse_balls("BRRYRG")
  table.remove(chain, 4)
  local events = zuma.Solver():close_gaps(chain, { 4 })
  assert(zuma.format_balls(chain) == "BG" and #events == 1 and events[1].start == 2 and events[1].color == 1)
end

function test.a_bad_field_is_refused_with_its_place()
  local solver, ball = on_a_line(), { color = 1, along = 100 }
  for _, bad in ipairs({ 0 / 0, -math.huge, 1e300 }) do
    refused("bad_geometry: the shooter's muzzle", solver.set_field, solver, { muzzle = bad }, {})
    refused("(at position 2)", solver.set_field, solver, TURNING, { ball, { color = 1, along = bad } })
    refused("bad_geometry", solver.set_paths, solver, { { x = bad, y = 0, along = 0 } })
    refused("bad_option", solver.set_feed, solver, { { per_shot = bad } })
  end
  for _, case in ipairs({
    { "the shooter is nil", "set_field" },
    { '"size" is not a field of the shooter', "set_field", { size = 20 }, {} },
    { "the list of balls is nil", "set_field", TURNING },
    { "has the index 0", "set_field", TURNING, { [0] = ball } },
    { "the track ball is 1, but must be a table (at position 2)", "set_field", TURNING, { ball, 1 } },
    { "along is nil, but must be a number (at position 1)", "set_field", TURNING, { { color = 1 } } },
    { 'along is "5"', "set_field", TURNING, { { color = 1, along = "5" } } },
    { "bad_color: the color is 0", "set_field", TURNING, { { color = 0, along = 5 } } },
    { "track is 0", "set_field", TURNING, { { color = 1, along = 5, track = 0 } } },
    { "is_popping is 1", "set_field", TURNING, { { color = 1, along = 5, is_popping = 1 } } },
    { '"sped" is not a field of the track ball', "set_field", TURNING, { { color = 1, along = 5, sped = 1 } } },
    { "vy is nil", "set_field", TURNING, {}, { { color = 1, x = 0, y = 0, vx = 0 } } },
    { "1 is not a field of the path point", "set_paths", { { 0, 0, 0 } } },
    { "must list track 1 first, then track 2", "set_paths", { { x = 0, y = 0, along = 0, track = 2 } } },
    { "coming is 0.5", "set_feed", { { coming = 0.5 } } },
    { "bad_slot: gap 2 is 0", "close_gaps", { 1, 1 }, { 1, 0 } },
    { "bad_slot: gap 1 is 4", "close_gaps", { 1, 1 }, { 4 } },
  }) do
    refused(case[1], solver[case[2]], solver, unpack(case, 3))
  end
  refused("test.lua:", function() solver:set_field(TURNING, { {} }) end)
  refused("the game's own", solver.set_field, solver, TURNING, {
    setmetatable({}, { __index = function() error("the game's own") end }),
  })
end

function test.a_closed_solver_is_refused()
  local solver = at("RR", "R")
  solver:close()
  solver:close()
  solver:cancel()
  for _, method in ipairs({ "solve", "advise", "step", "start", "plan", "moves", "scores", "aims", "view", "levels", "trim", "set_options" }) do
    refused("out_of_order: the solver is closed", solver[method], solver)
  end
end

function test.a_solver_outlives_a_reload_of_the_module()
  local function reloaded()
    package.loaded.zuma = nil
    return require("zuma")
  end
  refused("no/such/file", reloaded().load, "no/such/file")
  local module, path = reloaded(), package.searchpath("zuma", package.path):gsub("zuma.lua$", "libzuma.so")
  module.load(path)
  module.load(path)
  refused("already loaded", module.load, "another/file")
  local solver = reloaded().Solver()
  reloaded()
  collectgarbage()
  solver:set_chain("RR")
  solver:set_hand("R")
  assert(solver:solve().shots == 1)
end

function test.a_seed_may_be_a_number_a_ULL_or_text()
  local function generate(seed)
    local solver = zuma.Solver()
    solver:start_generating({ seed = seed })
    solver:step()
    return zuma.format_balls(solver:levels()[1].chain)
  end
  local text = generate(18446744073709551614ULL)
  assert(text == generate("18446744073709551614") and text ~= generate("18446744073709551615"))
  assert(generate(2 ^ 53 - 1) == generate("09007199254740991") and generate(0) == generate("0"))
end

function test.counts_by_color_may_have_gaps()
  assert(zuma.solve({ 8, 8 }, { [8] = zuma.UNLIMITED }).shots == 1)
  local function scores_with(odds)
    local solver, scores = at("RRYBBYGRYYB", "RB"), {}
    solver:set_odds(odds)
    solver:advise()
    for i, move in ipairs(solver:scores()) do scores[i] = move.score end
    return table.concat(scores, " ")
  end
  assert(scores_with({ 1, 700, [4] = 20 }) == scores_with({ 1, 700, 0, 20 }))
end

function test.a_fractional_allowance_is_rounded_up()
  local chain, hand = ("RRYGGYYRRYYGGYRRB"):rep(12), "R12Y10B16G6"
  assert(at(chain, hand):step(nil, 0.25).stop == "paused")
  assert(at(chain, hand):step(0.25).work == at(chain, hand):step(1).work)
  assert(at("RRWWRRBBRR", "WB"):step(nil, 1e9 / 60).shots == 2)
end

function test.a_reload_declares_no_types_and_keeps_old_solvers()
  local kept = at("RRYY", "RY")
  local function types_so_far() return tonumber(require("ffi").typeof("struct { int field; }")) end
  local function types_of(reloads)
    local before = types_so_far()
    for _ = 1, reloads do
      package.loaded.zuma = nil
      assert(require("zuma").solve("RRWWRRBBRR", "WB").shots == 2 and kept:solve().shots == 2)
    end
    return types_so_far() - before
  end
  types_of(1)
  assert(types_of(1000) == types_of(0))
end

-- The most solvers that wait for the collector at once, when each holds over a megabyte.
local function most_dropped(count)
  local alive, most = setmetatable({}, { __mode = "k" }), 0
  for _ = 1, count do
    local solver, waiting = at(("RRYYBBGGRYBG"):rep(20), "R*Y*B*G*"), 0
    solver:solve()
    alive[solver] = true
    for _ in pairs(alive) do waiting = waiting + 1 end
    most = math.max(most, waiting)
  end
  return most
end

function test.solvers_left_to_the_collector_hold_less_than_the_game_itself()
  local game = {}
  for i = 1, 300000 do game[i] = { i } end
  collectgarbage()
  assert(most_dropped(100) < collectgarbage("count") / 1024 and #game > 0)
end

function test.a_stopped_collector_stays_stopped()
  collectgarbage("stop")
  assert(most_dropped(10) == 10 and not collectgarbage("isrunning"))
  collectgarbage("restart")
end

local names = {}
for name in pairs(test) do names[#names + 1] = name end
table.sort(names) -- So that a failure comes in the same place each time.
for _, name in ipairs(names) do
  test[name]()
  collectgarbage()
end
