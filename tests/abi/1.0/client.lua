-- A script written against the Lua binding of release 1.0. It uses every public item, and must pass
-- unchanged with every later release. It relies only on what 1.0 promises, so never edit it.
-- It takes the path of the library.

local zuma = require("zuma")

local RED, YELLOW, BLUE = 1, 2, 3
-- No exhaustive search finishes this one.
local ENDLESS_CHAIN, ENDLESS_HAND = "YRRBRRGBGGBGYGRRGBBGRRGBRRBBGYYGBGGBBGGR", "R3Y2BG4"

-- Whether `found` has all that `wanted` has. A list must match in length, and a record may have more fields.
local function has(found, wanted)
  if type(wanted) ~= "table" then return found == wanted end
  if type(found) ~= "table" or #found ~= #wanted then return false end
  for key, value in pairs(wanted) do
    if not has(found[key], value) then return false end
  end
  return true
end

local function refusal(call, ...)
  local worked, message = pcall(call, ...)
  return not worked and message:match("zuma: ([%l_]+): .")
end

local function at(chain, hand, options)
  local solver = zuma.Solver(options)
  solver:set_chain(chain)
  solver:set_hand(hand)
  return solver
end

zuma.load(assert(arg[1]))
zuma.load()

do -- Constants keep their values.
  assert(zuma.version() >= 1000000)
  assert(has(zuma, { MAX_COLORS = 8, MAX_SOLVE_BALLS = 1024, MAX_CHAIN_BALLS = 8192, MAX_HAND_BALLS = 4096 }))
  assert(has(zuma, { MAX_QUEUE_BALLS = 256, UNLIMITED = 2147483647, DISCARD = -1 }))
end

do -- Text is read and written.
  assert(has(zuma.parse_balls("r2Yb"), { RED, RED, YELLOW, BLUE }))
  assert(has(zuma.parse_hand("RRRYB*"), { 3, 1, zuma.UNLIMITED, 0, 0, 0, 0, 0 }))
  assert(zuma.format_balls({ RED, RED, BLUE }) == "RRB" and zuma.format_balls({}) == "-")
  assert(zuma.format_hand({ 3, 1, zuma.UNLIMITED }) == "R3YB*")
end

do -- One call solves.
  for _, method in ipairs({ "auto", "astar", "bfs" }) do
    local solution = zuma.solve("RRWWRRBBRR", "WB", { method = method, goal = "clear" })
    assert(has(solution, { stop = "done", outcome = "optimal", shots = 2, lower_bound = 2, balls_left = 0 }))
    assert(solution.work > 0 and solution.grade == "none" and solution.first_shots == nil)
    local chain = zuma.parse_balls("RRWWRRBBRR")
    for _, shot in ipairs(solution.plan) do zuma.Solver():apply_shot(chain, shot) end
    assert(#chain == 0 and #solution.plan == 2 and has(solution.hint, solution.plan[1]))
  end
  local solution = zuma.solve({ RED, RED }, { [YELLOW] = 1 })
  assert(solution.outcome == "impossible" and solution.shots == nil and solution.hint == nil and #solution.plan == 0)
  assert(has(zuma.solve("RRYYYR", "Y", { match_length = 4, goal = "best_effort" }), { shots = 1, balls_left = 3 }))
end

do -- Queues and masks apply.
  local solver = at({ RED, RED, YELLOW, YELLOW, RED }, "-")
  solver:set_queue("BY")
  assert(solver:solve().outcome == "impossible")
  solver:set_queue("BY", 1, true)
  assert(has(solver:solve().hint, { slot = zuma.DISCARD, color = BLUE, window_index = 1 }) and #solver:plan() == 2)
  solver:set_queue({ BLUE, YELLOW }, 2)
  solver:set_mask({ false, false, false, true, false, false })
  assert(has(solver:solve().hint, { slot = 4, color = YELLOW, window_index = 2 }))
  solver:set_hand({ 0, 1 })
  solver:set_mask({ true, false, false, false, false, false })
  assert(solver:solve().outcome == "impossible")
  solver:set_mask({})
  solver:start("solve")
  assert(solver:step().shots == 1)
end

do -- Moves are valued, and levels graded.
  local solver = at("RRYYR", "Y4B")
  solver:start("moves")
  assert(solver:step().stop == "done")
  local moves = solver:moves()
  assert(#moves == 12 and has(moves[2].shot, { slot = 2, color = YELLOW, window_index = 1 }))
  assert(has(moves[2], { outcome = "optimal", shots = 4, lower_bound = 4, balls_left = 0 }))
  assert(moves[7].outcome == "impossible" and moves[7].shots == nil and moves[7].balls_left == nil)
  solver:start("grade")
  assert(has(solver:step(), { grade = "pop", first_shots = 12, keeping_par = 3, keeping_win = 6 }))
  solver = at("RRWWRRBBRR", "WB")
  solver:start("grade")
  assert(solver:step().grade == "any")
end

do -- Allowances and limits stop a task.
  local solver = at(ENDLESS_CHAIN, ENDLESS_HAND, { method = "bfs" })
  solver:start()
  solver:cancel()
  assert(has(solver:step(), { stop = "cancelled", outcome = "unknown" }))
  assert(solver:step(1).stop == "paused" and solver:step(nil, 1).stop == "paused")
  solver:set_options({ work_limit = 1 })
  assert(solver:step().stop == "work_limit")
  solver:trim()
  assert(refusal(solver.step, solver) == "out_of_order")
  solver:close()
  solver:close()
  assert(refusal(solver.trim, solver) == "out_of_order")
  assert(zuma.solve(ENDLESS_CHAIN, ENDLESS_HAND, { method = "bfs", time_limit_micros = 1 }).stop == "time_limit")
  assert(zuma.solve(ENDLESS_CHAIN, ENDLESS_HAND, { method = "bfs", memory_limit_bytes = 1 }).stop == "memory_limit")

  -- A plan that is not yet proven best is "solved", in however many steps that holds.
  solver = at("RRYYRGB", "YB", { goal = "best_effort", method = "bfs" })
  solver:start()
  repeat
    local report = solver:step(1)
    assert(report.outcome == "optimal" or report.outcome == (report.shots and "solved" or "unknown"))
  until report.stop ~= "paused"
end

do -- A recipe gives the levels that it gave.
  local solver = zuma.Solver()
  local function made(recipe)
    solver:start_generating(recipe)
    local report, texts = solver:step(), {}
    for i, level in ipairs(solver:levels()) do
      texts[i] = ("%s %s %d"):format(zuma.format_balls(level.chain), zuma.format_hand(level.hand), level.par)
    end
    assert(report.levels == #texts)
    return texts
  end
  assert(has(made(), { "RRGGBBYBRRBGGRRGGYRRGRRG R3Y4 7" }))
  for _, seed in ipairs({ 7, 7ULL, "7" }) do
    local levels = made({
      version = 1, seed = seed, offset = 3, count = 2, length = 14, colors = 3, match_length = 4,
      min_par = 6, max_par = 7, slack = 1, longest_run = 2, grade = "beside",
    })
    assert(has(levels, { "YYRRYYBBRBBRYY Y2B5 6", "BBRRYRBBYBBRBB RY6 6" }))
  end
  assert(refusal(made, { length = 2 }) == "unmet_recipe")
end

do -- A shot has events.
  local chain = zuma.parse_balls("RRYYRB")
  assert(has(zuma.Solver():apply_shot(chain, { slot = 3, color = YELLOW }), {
    { kind = "insert", color = YELLOW, start = 3, count = 1, depth = 0 },
    { kind = "pop", color = YELLOW, start = 3, count = 3, depth = 0 },
    { kind = "pop", color = RED, start = 1, count = 3, depth = 1 },
  }))
  assert(has(chain, { BLUE }))
end

do -- Bad input has its status.
  local solver = zuma.Solver()
  assert(refusal(zuma.parse_balls, "RRX") == "bad_text")
  assert(refusal(solver.set_chain, solver, { 9 }) == "bad_color")
  assert(refusal(zuma.Solver, { match_length = 1 }) == "bad_option")
  assert(refusal(solver.apply_shot, solver, {}, { slot = 2, color = RED }) == "bad_slot")
  assert(refusal(zuma.solve, "R1025", "R") == "too_large")
  assert(refusal(solver.trim) == "null")
end
