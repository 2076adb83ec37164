-- A script written against the Lua binding of release 1.1. It uses all that this release added, and must pass
-- unchanged with every later release. It relies only on what 1.1 promises, so never edit it.
-- It takes the path of the library.

local zuma = require("zuma")
zuma.load(arg[1])

do -- Tracks, and the runs left.
  local solver = zuma.Solver({ goal = "best_effort" })
  solver:set_chain({ 1, 1, 2, 2, 1, zuma.BREAK, 3 })
  solver:set_hand("B")
  solver:start("moves")
  solver:step()
  assert(solver:moves()[7].runs_left == 4 and zuma.BREAK == 128)
end

do -- Advice.
  local solver = zuma.Solver({ effort = 50000 })
  solver:set_chain("B/RRYYR")
  solver:set_queue("RY", 2)
  solver:set_room({ zuma.UNLIMITED, 3 })
  solver:set_odds({ 2, 1 })
  assert(solver:advise().hint and #solver:scores() == 16)
  solver:start("advise")
  assert(solver:step(0.5).outcome == "unknown")

  local once = zuma.advise("B/RRYYR", "RY", { effort = 50000 })
  assert(once.hint and once.scores[16].shot.slot == 8 and once.scores[16].score >= 0)
end

do -- Measures.
  local solver = zuma.Solver()
  solver:set_chain("RRWWRRBBRR")
  solver:set_hand("WB")
  solver:start("measure")
  local report = solver:step()
  assert(report.solutions == 2 and report.difficulty == 6.89 and zuma.MAX_SOLUTIONS == 1000)
end

do -- Generator version 2.
  local solver = zuma.Solver()
  solver:start_generating({
    version = 2, seed = 7, count = 2, colors = 3, length = 10, max_length = 14, min_par = 3, max_par = 4,
    window = 1, discard = true, unique = true, ramp = true, max_singles = 2, min_difficulty = 0.5, max_difficulty = 9,
  })
  solver:step()
  local level = solver:levels()[2]
  assert(zuma.format_balls(level.chain) == "RYRRBBRRYBBYYR" and zuma.format_balls(level.queue) == "BYBR")
end
