-- Tests zuma.lua. Takes case files as arguments, and prints results for the other bindings to match.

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

local function is_shot(shot, slot, color)
  return shot.slot == slot and shot.color == color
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

function test.one_call_takes_text_or_numbers()
  local solution = zuma.solve("RRWWRRBBRR", "WB")
  assert(solution.shots == 2 and solution.lower_bound == 2 and solution.balls_left == 0)
  assert(#solution.plan == 2 and is_shot(solution.hint, solution.plan[1].slot, solution.plan[1].color))
  assert(zuma.solve({ 8, 8 }, { [8] = zuma.UNLIMITED }).shots == 1)
  assert(zuma.solve("", "").hint == nil and zuma.solve("RR", "Y").shots == nil)
  assert(table.concat(zuma.parse_balls("r2B")) == "113" and zuma.format_balls({}) == "-")
  assert(zuma.parse_hand("R3B*")[3] == zuma.UNLIMITED and zuma.format_hand({ 3, 0, zuma.UNLIMITED }) == "R3B*")
  assert(zuma.version() >= 1000000)
end

function test.steps_reach_the_answer_of_a_whole_solve()
  local solver = at("RRWWRRBBRRYY", "WBYR", { method = "bfs" })
  local report = solver:step(100)
  assert(report.stop == "paused")
  while report.stop == "paused" do report = solver:step(100) end
  assert(report.stop == "done" and report.work == solver:solve().work)
  solver:trim()
  refused("out_of_order: no task", solver.step, solver)
end

function test.each_limit_stops_a_task_and_so_does_cancel()
  local solver = at(("RYBG"):rep(20), "R*Y*B*G*", { method = "bfs", work_limit = 1000 })
  assert(solver:step().stop == "work_limit")
  solver:set_options({ work_limit = 0, time_limit_micros = 1000 })
  assert(solver:step().stop == "time_limit")
  solver:set_options({ time_limit_micros = 0, memory_limit_bytes = 2 ^ 18 })
  assert(solver:solve().stop == "memory_limit")
  solver:set_options({ memory_limit_bytes = 0 })
  assert(solver:step(nil, 500).stop == "paused")
  solver:cancel()
  assert(solver:step().stop == "cancelled")
end

function test.masks_queues_and_best_effort_shape_the_hint()
  local solver = at("RR", "R")
  solver:set_mask({ false, false, true })
  assert(is_shot(solver:solve().hint, 3, 1))
  solver:set_mask({})
  solver:set_queue("YR", 1, true)
  assert(is_shot(solver:solve().hint, zuma.DISCARD, 2))
  solver:set_queue({ 2, 1 }, 2)
  assert(solver:solve().hint.window_index == 2)
  assert(zuma.solve("RRBY", "R", { goal = "best_effort" }).balls_left == 2)
end

function test.the_grade_counts_the_move_values()
  local solver = at("RRYY", "R4Y4")
  solver:start("grade")
  local report = solver:step()
  assert(report.grade == "pop" and report.first_shots == 10 and report.keeping_par == 8 and report.keeping_win == 10)
  solver:start("moves")
  assert(solver:step().first_shots == nil and #solver:moves() == 10)
  local move = solver:moves()[7]
  assert(is_shot(move.shot, 2, 2) and move.outcome == "optimal" and move.balls_left == 0)
  assert(move.shots > 2 and move.shots == move.lower_bound)
  solver = at("RYB", "R", { goal = "best_effort" })
  solver:start("moves")
  solver:step()
  assert(solver:moves()[2].runs_left == 3 and solver:moves()[3].runs_left == 4)
end

local function measured(solver)
  solver:start("measure")
  return solver:step()
end

function test.measures_count_the_solutions_and_rate_the_difficulty()
  local easy, impossible, unmeasured = measured(at("RRYY", "RY")), measured(at("RY", "R")), zuma.solve("RR", "R")
  assert(type(easy.solutions) == "number" and easy.solutions == 4)
  assert(easy.difficulty >= 0 and easy.difficulty < measured(at("RRWWRRBBRR", "WB")).difficulty)
  assert(measured(at("RRYYBBGGWWPPOO", "RYBGWPO")).solutions == zuma.MAX_SOLUTIONS)
  assert(impossible.solutions == 0 and impossible.difficulty == nil)
  assert(unmeasured.solutions == nil and unmeasured.difficulty == nil)
end

function test.breaks_part_a_chain_into_tracks()
  local chain = { 1, 1, zuma.BREAK, 2, 2 }
  assert(table.concat(zuma.parse_balls("R2/Y2"), " ") == table.concat(chain, " ") and zuma.format_balls(chain) == "RR/YY")
  assert(zuma.solve(chain, "RY").shots == 2 and zuma.solve("/", "").shots == 0 and zuma.solve("R/R", "R").shots == nil)
  zuma.Solver():apply_shot(chain, { slot = 4, color = 2 })
  assert(#chain == 3 and chain[3] == zuma.BREAK)
end

function test.advice_has_a_hint_and_scores_but_proves_nothing()
  local advice = zuma.advise("RRYYR", { 1, 2 }, { effort = 200000 })
  assert(advice.stop == "done" and advice.outcome == "unknown" and advice.shots == nil and advice.balls_left == nil)
  assert(advice.hint.color == 2 and advice.hint.window_index == 2 and #advice.scores == 12)
  for _, move in ipairs(advice.scores) do
    assert(move.score == 0 or move.score > 0 and not is_shot(move.shot, advice.hint.slot, advice.hint.color))
  end
  assert(is_shot(advice.scores[7].shot, 1, 2) and advice.scores[7].score > 0.01 and advice.scores[7].score < 1e6)
  assert(zuma.advise("/", "RY").hint == nil and #zuma.advise("/", "RY").scores == 0)

  local solver = at("RR/YY", "R")
  solver:set_mask({ false, false, false, false, true, false })
  solver:set_room({ zuma.UNLIMITED, 9 })
  solver:set_odds({ 3, [8] = 1 })
  assert(is_shot(solver:advise().hint, 5, 1) and #solver:scores() == 1 and #solver:plan() == 0)
  solver:set_room({})
  solver:set_odds({})
  solver:start("advise")
  assert(#solver:scores() == 0 and solver:step().hint)
end

function test.advice_takes_its_effort_room_and_odds()
  local solver = at("RRYBBYGRYYB/GGRBYYRB", "RB", { effort = 300000 })
  solver:set_room({ 300, 2 })
  solver:set_odds({ 1, 700, [4] = 20 })
  io.write(solver:advise().work)
  for _, move in ipairs(solver:scores()) do io.write((" %.0f"):format(math.floor(move.score * 1024))) end
  io.write("\n")
  assert(#solver:scores() == 42)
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
    { "(at position 3)", "set_chain", "RRX" },
    { "bad_text: the text holds a NUL (at position 2)", "set_hand", "R\0Y" },
    { "bad_color: ball 2 is 257", "set_chain", { 1, 257 } },
    { "bad_color: ball 1 is 0", "set_chain", { 0 } },
    { "bad_color: ball 1 is 1.5", "set_chain", { 1.5 } },
    { "has the index 0", "set_chain", { [0] = 1, 1 } },
    { "the chain is nil", "set_chain" },
    { "too_large", "set_chain", "R1025" },
    { "a count is 4294967297", "set_hand", { 2 ^ 32 + 1 } },
    { 'the color is "R"', "set_hand", { R = 1 } },
    { "window is -1", "set_queue", "R", -1 },
    { "discard is 0", "set_queue", "R", 1, 0 },
    { "entry 1 of the mask is 0", "set_mask", { 0, 0, 1 } },
    { "bad_slot", "set_mask", { true } },
    { "work_limit is -1", "set_options", { work_limit = -1 } },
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
    { "bad_text: a hand cannot hold a break", "set_hand", "R/Y" },
    { "bad_color: the hand cannot hold a break", "set_hand", { [zuma.BREAK] = 1 } },
    { "bad_color: a queue cannot hold a break", "set_queue", "R/Y" },
    { "tracks of a chain (at position 2)", "set_queue", { 1, zuma.BREAK } },
    { "bad_color: a shot cannot hold a break", "apply_shot", chain, { slot = 1, color = zuma.BREAK } },
    { "each track, so 1, but has 2", "set_room", { 5, 5 } },
    { "the room of track 1 is -1", "set_room", { -1 } },
    { "a weight is 0.5", "set_odds", { 0.5 } },
    { "bad_color: the color is 9", "set_odds", { [9] = 1 } },
    { "bad_color: the table of odds cannot hold a break", "set_odds", { [zuma.BREAK] = 1 } },
    { "effort is -1", "set_options", { effort = -1 } },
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

function test.a_closed_solver_is_refused()
  local solver = at("RR", "R")
  solver:close()
  solver:close()
  solver:cancel()
  for _, method in ipairs({ "solve", "advise", "step", "start", "plan", "moves", "scores", "levels", "trim", "set_options" }) do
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

function test.levels_have_their_par_and_outlast_an_unmet_recipe()
  local solver = zuma.Solver()
  local function generate(seed)
    solver:start_generating({
      seed = seed, offset = 5, count = 3, length = 14, colors = 3, match_length = 4,
      min_par = 4, max_par = 9, slack = 2, longest_run = 5, grade = "beside",
    })
    assert(solver:step().levels == 3)
    local text = ""
    for _, level in ipairs(solver:levels()) do
      assert(zuma.solve(level.chain, level.hand, { match_length = 4 }).shots == level.par and #level.queue == 0)
      text = text .. ("%s %s %d\n"):format(zuma.format_balls(level.chain), zuma.format_hand(level.hand), level.par)
    end
    return text
  end
  local text = generate(18446744073709551614ULL)
  assert(text == generate("18446744073709551614") and text ~= generate("18446744073709551615"))
  assert(generate(2 ^ 53 - 1) == generate("09007199254740991") and generate(0) == generate("0"))
  io.write(text)
  solver:start_generating({ count = 10, length = 2, colors = 2 })
  refused("unmet_recipe", solver.step, solver)
  assert(#solver:levels() > 0)
end

function test.a_ramp_of_unique_queue_levels_measures_as_its_recipe_asks()
  local solver, least, most = zuma.Solver(), 1.5, 7.25
  solver:start_generating({
    count = 5, length = 12, max_length = 20, colors = 3, max_singles = 3, window = 2,
    discard = true, unique = true, ramp = true, min_difficulty = least, max_difficulty = most,
  })
  assert(solver:step().levels == 5)
  for _, level in ipairs(solver:levels()) do
    assert(level.match_length == 3 and level.window == 2 and level.discard == true)
    solver:set_level(level)
    local report, queue = measured(solver), zuma.format_balls(level.queue)
    assert(report.shots == level.par and report.solutions == 1)
    assert(zuma.format_hand(zuma.parse_hand(queue)) == zuma.format_hand(level.hand))
    assert(report.difficulty >= least and report.difficulty <= most)
    least = report.difficulty
    io.write(("%s %s %.0f\n"):format(zuma.format_balls(level.chain), queue, least * 100))
  end
end

function test.queue_levels_outlast_an_unmet_ramp()
  local solver = zuma.Solver()
  solver:start_generating({ count = 10, length = 4, colors = 2, max_par = 2, window = 1, ramp = true, unique = false })
  refused("unmet_recipe", solver.step, solver)
  assert(#solver:levels()[1].queue > 0)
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

function test.a_level_brings_its_match_length_and_a_recipe_must_then_agree()
  local solver = zuma.Solver()
  solver:start_generating({ match_length = 4 })
  solver:step()
  local level = solver:levels()[1]
  assert(level.match_length == 4 and level.window == 0 and level.discard == false)
  solver:set_level(level)
  refused("match length", solver.start_generating, solver)
  assert(solver:levels()[1].match_length == 4)
  refused("bad_option", solver.set_level, solver, { chain = "RR", hand = "R", match_length = 9 })
  refused("window", solver.set_level, solver, { chain = "RR", hand = "R", queue = "R" })
  assert(solver:solve().shots == level.par)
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
table.sort(names) -- What the tests print must come in one order.
for _, name in ipairs(names) do
  test[name]()
  collectgarbage()
end
