// A program written against the C# binding of release 1.0. It uses every public item, and must build and
// pass unchanged with every later release. It relies only on what 1.0 promises, so never edit it.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Zuma;

static class Client
{
    const byte Red = 0, Yellow = 1, Blue = 2;
    // No exhaustive search finishes this one.
    const string EndlessChain = "YRRBRRGBGGBGYGRRGBBGRRGBRRBBGYYGBGGBBGGR", EndlessHand = "R3Y2BG4";

    static void Expect(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"Client.cs:{line}: failed");
    }

    static bool Refused(Status status, Action call)
    {
        try { call(); }
        catch (ZumaException error) { return error.Status == status && error.Message != ""; }
        return false;
    }

    static bool Count<T>(int first, int step, params T[] members) =>
        members.Select((member, i) => Convert.ToInt32(member) == first + i * step).All(same => same);

    static void ConstantsKeepTheirValues()
    {
        Expect(Solver.MaxColors == 8 && Solver.MaxSolveBalls == 1024 && Solver.MaxChainBalls == 8192);
        Expect(Solver.MaxHandBalls == 4096 && Solver.MaxQueueBalls == 256);
        Expect(Solver.Unlimited == 2147483647 && Solver.Discard == -1 && Solver.Version >= 1000000);
        Expect(Count(0, 1, Method.Auto, Method.Astar, Method.Bfs) && Count(0, 1, Goal.Clear, Goal.BestEffort));
        Expect(Count(0, 1, TaskKind.Solve, TaskKind.Moves, TaskKind.Grade) && Count(0, 1, EventKind.Insert, EventKind.Pop));
        Expect(Count(0, 1, Outcome.Unknown, Outcome.Solved, Outcome.Optimal, Outcome.Impossible));
        Expect(Count(0, 1, Stop.Done, Stop.Paused, Stop.WorkLimit, Stop.TimeLimit, Stop.MemoryLimit, Stop.Cancelled, Stop.OutOfMemory));
        Expect(Count(0, 1, Grade.None, Grade.Pop, Grade.Beside, Grade.Any) && Count(0, 1, Status.Ok));
        Expect(Count(-2, -1, Status.Null, Status.BadText, Status.BadColor, Status.BadOption, Status.BadSlot, Status.BadStruct, Status.TooLarge,
            Status.OutOfOrder, Status.ShortBuffer, Status.OutOfMemory, Status.Unsettled, Status.UnmetRecipe, Status.Internal));
    }

    static void TextIsReadAndWritten()
    {
        List<byte> balls = Solver.ParseBalls(text: "r2Yb");
        int[] hand = Solver.ParseHand(text: "RRRYB*");
        Expect(balls.SequenceEqual(new[] { Red, Red, Yellow, Blue }) && hand.SequenceEqual(new[] { 3, 1, Solver.Unlimited, 0, 0, 0, 0, 0 }));
        Expect(Solver.FormatBalls(balls: balls) == "RRYB" && Solver.FormatBalls(new byte[0]) == "-" && Solver.FormatHand(hand: hand) == "R3YB*");
    }

    static void OneCallSolves()
    {
        var options = new Options();
        Expect(options.MatchLength == 3 && options.Method == Method.Auto && options.Goal == Goal.Clear);
        Expect(options.WorkLimit > 0 && options.TimeLimitMicros == 0 && options.MemoryLimitBytes > 0);
        foreach (Method method in new[] { Method.Auto, Method.Astar, Method.Bfs })
        {
            options.Method = method;
            Solution solution = Solver.Solve(chain: "RRWWRRBBRR", hand: "WB", options: options);
            Expect(solution.Stop == Stop.Done && solution.Outcome == Outcome.Optimal && solution.Work > 0);
            Expect(solution.Shots.Value == 2 && solution.LowerBound == 2 && solution.BallsLeft.Value == 0);
            List<byte> chain = Solver.ParseBalls("RRWWRRBBRR");
            using (var solver = new Solver()) foreach (Shot shot in solution.Plan) solver.ApplyShot(chain, shot);
            Expect(chain.Count == 0 && solution.Plan.Length == 2 && solution.Hint.Value.Equals(solution.Plan[0]));
        }
        Expect(Solver.Solve("RRWWRRBBRR", "WB").Shots == 2);
        Solution none = Solver.Solve(new[] { Red, Red }, new[] { 0, 1 });
        Expect(none.Outcome == Outcome.Impossible && none.Shots == null && none.Hint == null && none.Plan.Length == 0);
        Solution effort = Solver.Solve(Solver.ParseBalls("RRYYYR"), new List<int> { 0, 1 }, new Options { MatchLength = 4, Goal = Goal.BestEffort });
        Expect(effort.Shots == 1 && effort.BallsLeft == 3);
    }

    static void QueuesAndMasksApply(Solver solver)
    {
        solver.SetChain(chain: new[] { Red, Red, Yellow, Yellow, Red });
        solver.SetQueue("BY");
        Expect(solver.Solve().Outcome == Outcome.Impossible);
        solver.SetQueue(new[] { Blue, Yellow });
        Expect(solver.Solve().Outcome == Outcome.Impossible);
        solver.SetQueue(queue: "BY", window: 1, discard: true);
        Report report = solver.Solve();
        Shot[] plan = solver.Plan();
        Expect(report.Hint.Value.Equals(new Shot(Solver.Discard, Blue)) && plan.Length == 2);
        Expect(report.Shots.Value == 2 && report.LowerBound == 2 && report.BallsLeft.Value == 0 && report.Work > 0);
        Expect(report.Grade == Grade.None && report.FirstShots == null && report.KeepingPar == null && report.KeepingWin == null);
        solver.SetQueue(queue: new[] { Blue, Yellow }, window: 2, discard: false);
        solver.SetMask(mask: new[] { false, false, false, true, false, false });
        Shot hint = solver.Solve().Hint.Value;
        IEquatable<Shot> same = new Shot(slot: 3, color: Yellow, windowIndex: 1);
        byte color = hint.Color, windowIndex = hint.WindowIndex;
        Expect(hint.Slot == 3 && color == Yellow && windowIndex == 1 && same.Equals(hint) && !same.Equals(new Shot(3, Yellow)));
        Expect(hint.ToString() != new Shot(2, Yellow).ToString());
        solver.SetHand(hand: new[] { 0, 1 });
        solver.SetMask(new[] { true, false, false, false, false, false });
        Expect(solver.Solve().Outcome == Outcome.Impossible);
        solver.SetMask(new bool[0]);
        Expect(solver.Solve().Shots == 1);
    }

    static void MovesAreValuedAndLevelsGraded(Solver solver)
    {
        solver.SetChain(chain: "RRYYR");
        solver.SetHand(hand: "Y4B");
        solver.Start(task: TaskKind.Moves);
        Expect(solver.Step().Stop == Stop.Done);
        MoveValue[] moves = solver.Moves();
        Expect(moves.Length == 12 && moves[1].Shot.Equals(new Shot(1, Yellow)) && moves[1].Outcome == Outcome.Optimal);
        Expect(moves[1].Shots.Value == 4 && moves[1].LowerBound == 4 && moves[1].BallsLeft.Value == 0);
        Expect(moves[6].Outcome == Outcome.Impossible && moves[6].Shots == null && moves[6].BallsLeft == null);
        solver.Start(TaskKind.Grade);
        Report report = solver.Step();
        Expect(report.Grade == Grade.Pop && report.FirstShots.Value == 12 && report.KeepingPar.Value == 3 && report.KeepingWin.Value == 6);
    }

    static void AllowancesAndLimitsStopATask()
    {
        var solver = new Solver(options: new Options { Method = Method.Bfs });
        solver.SetChain(EndlessChain);
        solver.SetHand(EndlessHand);
        solver.Start();
        solver.Cancel();
        Report report = solver.Step();
        Expect(report.Stop == Stop.Cancelled && report.Outcome == Outcome.Unknown);
        Expect(solver.Step(work: 1L).Stop == Stop.Paused && solver.Step(micros: 1L).Stop == Stop.Paused && solver.Step(1, 0).Stop == Stop.Paused);
        solver.SetOptions(options: new Options { WorkLimit = 1L });
        Expect(solver.Step().Stop == Stop.WorkLimit);
        solver.Trim();
        Expect(Refused(Status.OutOfOrder, () => solver.Step()));
        solver.Dispose();
        solver.Cancel();
        try { solver.Trim(); Expect(false); }
        catch (ObjectDisposedException) { }
        Expect(Solver.Solve(EndlessChain, EndlessHand, new Options { Method = Method.Bfs, TimeLimitMicros = 1L }).Stop == Stop.TimeLimit);
        Expect(Solver.Solve(EndlessChain, EndlessHand, new Options { Method = Method.Bfs, MemoryLimitBytes = 1L }).Stop == Stop.MemoryLimit);
    }

    static string Made(Solver solver, Recipe recipe)
    {
        solver.StartGenerating(recipe: recipe);
        Expect(solver.Step().Levels == recipe.Count);
        Level[] levels = solver.Levels();
        return string.Join(";", levels.Select(level => $"{Solver.FormatBalls(level.Chain)} {Solver.FormatHand(level.Hand)} {level.Par}"));
    }

    static void ARecipeGivesTheLevelsThatItGave(Solver solver)
    {
        Expect(Made(solver, new Recipe()) == "RRGGBBYBRRBGGRRGGYRRGRRG R3Y4 7");
        var recipe = new Recipe
        {
            Version = 1, Seed = 7UL, Offset = 3UL, Count = 2, Length = 14, Colors = 3, MatchLength = 4,
            MinPar = 6, MaxPar = 7, Slack = 1, LongestRun = 2, Grade = Grade.Beside,
        };
        Expect(Made(solver, recipe) == "YYRRYYBBRBBRYY Y2B5 6;BBRRYRBBYBBRBB RY6 6");
        Expect(Refused(Status.UnmetRecipe, () => Made(solver, new Recipe { Length = 2 })));
    }

    static bool Is(ShotEvent it, EventKind kind, int color, int start, int count, int depth) =>
        it.Kind == kind && it.Color == color && it.Start == start && it.Count == count && it.Depth == depth;

    static void AShotHasEvents(Solver solver)
    {
        List<byte> chain = Solver.ParseBalls("RRYYRB");
        ShotEvent[] events = solver.ApplyShot(chain: chain, shot: new Shot(2, Yellow));
        Expect(chain.Single() == Blue && events.Length == 3 && Is(events[0], EventKind.Insert, Yellow, 2, 1, 0));
        Expect(Is(events[1], EventKind.Pop, Yellow, 2, 3, 0) && Is(events[2], EventKind.Pop, Red, 0, 3, 1));
    }

    static void BadInputHasItsStatus(Solver solver)
    {
        Expect(Refused(Status.BadText, () => Solver.ParseBalls("RRX")));
        Expect(Refused(Status.BadColor, () => solver.SetChain(new byte[] { 8 })));
        Expect(Refused(Status.BadOption, () => solver.SetOptions(new Options { MatchLength = 1 })));
        Expect(Refused(Status.BadSlot, () => solver.ApplyShot(new List<byte>(), new Shot(1, Red))));
        Expect(Refused(Status.TooLarge, () => Solver.Solve("R1025", "R")));
    }

    static void Main()
    {
        ConstantsKeepTheirValues();
        TextIsReadAndWritten();
        OneCallSolves();
        AllowancesAndLimitsStopATask();
        using (var solver = new Solver())
        {
            QueuesAndMasksApply(solver);
            MovesAreValuedAndLevelsGraded(solver);
            ARecipeGivesTheLevelsThatItGave(solver);
            AShotHasEvents(solver);
            BadInputHasItsStatus(solver);
        }
    }
}
