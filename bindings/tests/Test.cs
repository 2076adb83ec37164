// Tests Zuma.cs. Takes case files as arguments, and prints results for the other bindings to match.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;
using Zuma;

static class Test
{
    static void Expect(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new InvalidOperationException($"Test.cs:{line}: failed");
    }

    static T Thrown<T>(Action call) where T : Exception
    {
        try { call(); }
        catch (T error) { return error; }
        throw new InvalidOperationException($"no {typeof(T)} was thrown");
    }

    static void Refused(Status status, string words, Action call, [CallerLineNumber] int line = 0)
    {
        var error = Thrown<ZumaException>(call);
        Expect(error.Status == status && error.Message.Contains(words), line);
    }

    static Solver At(string chain, string hand, Options options)
    {
        var solver = new Solver(options);
        solver.SetChain(chain);
        solver.SetHand(hand);
        solver.Start();
        return solver;
    }

    static Solver Endless() => At(string.Concat(Enumerable.Repeat("RYBG", 20)), "R*Y*B*G*",
        new Options { Method = Method.Bfs, WorkLimit = 0, MemoryLimitBytes = 0 });

    static void CasesGetTheirParAndPlansReplay(string path)
    {
        foreach (string[] row in File.ReadLines(path).Skip(1).Select(line => line.Split('\t')))
            using (var solver = At(row[1], row[2], new Options { MatchLength = int.Parse(row[3]) }))
            {
                if (row[4] != "0") solver.SetQueue(row[2], int.Parse(row[4]), row[5] == "1");
                int par = int.Parse(row[6]);
                Report report = solver.Solve();
                Expect((report.Shots ?? -1) == par && report.Outcome == (par < 0 ? Outcome.Impossible : Outcome.Optimal));
                List<byte> chain = Solver.ParseBalls(row[1]);
                foreach (Shot shot in solver.Plan()) solver.ApplyShot(chain, shot);
                Expect(chain.All(ball => ball == Solver.Break) == (par >= 0));
            }
    }

    static void OneCallTakesTextOrNumbers()
    {
        Solution solution = Solver.Solve("RRWWRRBBRR", "WB");
        Expect(solution.Shots == 2 && solution.LowerBound == 2 && solution.BallsLeft == 0 && solution.Work > 0);
        Expect(solution.Stop == Stop.Done && solution.Plan.Length == 2 && solution.Hint.Equals(solution.Plan[0]));
        Expect(Solver.Solve(new byte[] { 0, 0 }, new[] { Solver.Unlimited }).Shots == 1);
        Expect(Solver.Solve("", "").Hint == null && Solver.Solve("RR", "Y").Shots == null);
        Expect(Solver.FormatBalls(Solver.ParseBalls("r2B")) == "RRB" && Solver.FormatBalls(new byte[0]) == "-");
        Expect(Solver.ParseHand("R3B*")[2] == Solver.Unlimited && Solver.FormatHand(Solver.ParseHand("B*RRR")) == "R3B*");
        Expect(Solver.FormatBalls(Solver.ParseBalls("R8192")).Length == Solver.MaxChainBalls && Solver.Version >= 1000000);
    }

    static void StepsReachTheAnswerOfAWholeSolve()
    {
        var solver = At("RRWWRRBBRRYY", "WBYR", new Options { Method = Method.Bfs });
        Report report = solver.Step(work: 100);
        Expect(report.Stop == Stop.Paused);
        while (report.Stop == Stop.Paused) report = solver.Step(work: 100);
        Expect(report.Equals(solver.Solve()));
        solver.Trim();
        Refused(Status.OutOfOrder, "no task", () => solver.Step());
    }

    static void AFrameMakesNoGarbage()
    {
        var solver = Endless();
        var chain = Solver.ParseBalls("RRYYBBRYB");
        var hand = new[] { 3, 3, 3 };
        var mask = Enumerable.Repeat(true, 10).ToArray();
        var room = new[] { 20 };
        Func<int, long> garbageOf = frames =>
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < frames; i++)
            {
                solver.SetChain(chain);
                solver.SetQueue(chain, 2);
                solver.SetHand(hand);
                solver.SetMask(mask);
                solver.SetRoom(room);
                solver.SetOdds(hand);
                solver.Start();
                Report report = solver.Step(work: 100);
                Expect(report.Stop == Stop.Paused && report.Hint == null);
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        };
        garbageOf(1);
        Expect(garbageOf(2000) == 0);
        long start = GC.GetAllocatedBytesForCurrentThread();
        solver.Plan();
        Expect(GC.GetAllocatedBytesForCurrentThread() > start); // The runtime does count garbage.
    }

    static void EachLimitStopsATask()
    {
        var solver = Endless();
        solver.SetOptions(new Options { WorkLimit = 1000 });
        Expect(solver.Step().Stop == Stop.WorkLimit);
        solver.SetOptions(new Options { TimeLimitMicros = 1000 });
        Expect(solver.Step().Stop == Stop.TimeLimit);
        solver.SetOptions(new Options { MemoryLimitBytes = 1 << 18 });
        Expect(solver.Step().Stop == Stop.MemoryLimit);
        solver.SetOptions(new Options());
        Expect(solver.Step(micros: 500).Stop == Stop.Paused);
    }

    static void CancelAndDisposeStopAnotherThread()
    {
        var solver = Endless();
        var stepping = Task.Run(() => solver.Step());
        Thread.Sleep(20);
        solver.Cancel();
        Expect(stepping.Result.Stop == Stop.Cancelled);
        var looping = Task.Run(() => Thrown<ObjectDisposedException>(() => { while (true) solver.Step(); }));
        Thread.Sleep(20);
        solver.Dispose();
        looping.Wait();
        solver.Dispose();
        solver.Cancel();
        Thrown<ObjectDisposedException>(() => solver.Plan());
    }

    static void TheCollectorSparesASolverDuringItsLastCall()
    {
        var stepping = Task.Run(() => Enumerable.Range(0, 20).All(_ => Endless().Step(micros: 5000).Stop == Stop.Paused));
        while (!stepping.IsCompleted)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        Expect(stepping.Result);
    }

    static void MasksQueuesAndBestEffortShapeTheHint()
    {
        var solver = At("RR", "R", new Options());
        solver.SetMask(new[] { false, false, true });
        Expect(solver.Solve().Hint.Equals(new Shot(2, 0)));
        solver.SetMask(new bool[0]);
        solver.SetQueue("YR", discard: true);
        Expect(solver.Solve().Hint.Equals(new Shot(Solver.Discard, 1)));
        solver.SetQueue(new byte[] { 1, 0 }, window: 2);
        Expect(solver.Solve().Hint?.WindowIndex == 1);
        Expect(Solver.Solve("RRBY", "R", new Options { Goal = Goal.BestEffort }).BallsLeft == 2);
    }

    static void TheGradeCountsTheMoveValues()
    {
        var solver = At("RRYY", "R4Y4", new Options());
        solver.Start(TaskKind.Grade);
        Report report = solver.Step();
        Expect(report.Grade == Grade.Pop && report.FirstShots == 10 && report.KeepingPar == 8 && report.KeepingWin == 10);
        solver.Start(TaskKind.Moves);
        Expect(solver.Step().FirstShots == null && solver.Moves().Count(value => value.Shots == 2) == 8);
        MoveValue move = solver.Moves()[6];
        Expect(move.Shot.Equals(new Shot(1, 1)) && move.Outcome == Outcome.Optimal && move.BallsLeft == 0);
        Expect(move.Shots > 2 && move.Shots == move.LowerBound);
        solver = At("RYB", "R", new Options { Goal = Goal.BestEffort });
        solver.Start(TaskKind.Moves);
        solver.Step();
        Expect(solver.Moves()[1].RunsLeft == 3 && solver.Moves()[2].RunsLeft == 4);
    }

    static Report Measured(Solver solver)
    {
        solver.Start(TaskKind.Measure);
        return solver.Step();
    }

    static void MeasuresCountTheSolutionsAndRateTheDifficulty()
    {
        Func<string, string, Report> of = (chain, hand) => Measured(At(chain, hand, new Options()));
        Report easy = of("RRYY", "RY"), impossible = of("RY", "R"), unmeasured = At("RR", "R", new Options()).Solve();
        Expect(easy.Solutions == 4 && easy.Difficulty >= 0 && easy.Difficulty < of("RRWWRRBBRR", "WB").Difficulty);
        Expect(of("RRYYBBGGWWPPOO", "RYBGWPO").Solutions == Solver.MaxSolutions);
        Expect(impossible.Solutions == 0 && impossible.Difficulty == null);
        Expect(unmeasured.Solutions == null && unmeasured.Difficulty == null);
    }

    static void BreaksPartAChainIntoTracks()
    {
        var chain = new List<byte> { 0, 0, Solver.Break, 1, 1 };
        Expect(Solver.ParseBalls("R2/Y2").SequenceEqual(chain) && Solver.FormatBalls(chain) == "RR/YY");
        Expect(Solver.Solve(chain, new[] { 1, 1 }).Shots == 2 && Solver.Solve("/", "").Shots == 0 && Solver.Solve("R/R", "R").Shots == null);
        new Solver().ApplyShot(chain, new Shot(3, 1));
        Expect(Solver.FormatBalls(chain) == "RR/");
    }

    static void AdviceHasAHintAndScoresButProvesNothing()
    {
        Advice advice = Solver.Advise("RRYYR", "RY", new Options { Effort = 200000 });
        Expect(advice.Stop == Stop.Done && advice.Work > 0 && advice.Hint?.Color == 1 && advice.Hint?.WindowIndex == 1);
        Expect(advice.Scores.Length == 12 && advice.Scores.All(move => advice.Hint.Equals(move.Shot) ? move.Score == 0 : move.Score >= 0));
        Expect(advice.Scores[6].Shot.Equals(new Shot(0, 1, 1)) && advice.Scores[6].Score > 0.01 && advice.Scores[6].Score < 1e6);
        Expect(Solver.Advise("/", "RY").Hint == null && Solver.Advise(new[] { Solver.Break }, new byte[] { 0 }).Scores.Length == 0);

        var solver = At("RR/YY", "R", new Options());
        solver.SetMask(new[] { false, false, false, false, true, false });
        solver.SetRoom(new[] { Solver.Unlimited, 9 });
        solver.SetOdds(new[] { 3, 1 });
        Report report = solver.Advise();
        Expect(report.Outcome == Outcome.Unknown && report.Shots == null && report.BallsLeft == null);
        Expect(report.Hint.Equals(new Shot(4, 0)) && solver.Scores().Length == 1 && solver.Plan().Length == 0);
        solver.SetRoom(new int[0]);
        solver.SetOdds(new int[0]);
        solver.Start(TaskKind.Advise);
        Expect(solver.Scores().Length == 0 && solver.Step().Hint != null);
    }

    static void AdviceTakesItsEffortRoomAndOdds()
    {
        var solver = At("RRYBBYGRYYB/GGRBYYRB", "RB", new Options { Effort = 300000 });
        solver.SetRoom(new[] { 300, 2 });
        solver.SetOdds(new[] { 1, 700, 0, 20 });
        Console.WriteLine(solver.Advise().Work + " " + string.Join(" ", solver.Scores().Select(move => (long)(move.Score * 1024))));
        Expect(solver.Scores().Length == 42);
    }

    static void EventsTellACascade()
    {
        List<byte> chain = Solver.ParseBalls("BRRRYYR");
        var told = new Solver().ApplyShot(chain, new Shot(5, 1)).Select(e => $"{e.Kind}{e.Color}{e.Start}{e.Count}{e.Depth}");
        Expect(string.Join(" ", told) == "Insert1510 Pop1430 Pop0141" && Solver.FormatBalls(chain) == "B");
    }

    static void BadInputIsRefusedAndNothingWraps()
    {
        var solver = At("RR", "R", new Options());
        var chain = new List<byte> { 0, 0 };
        Refused(Status.BadText, "position 2", () => solver.SetChain("RRX"));
        Refused(Status.BadText, "NUL (at position 1)", () => solver.SetHand("R\0Y"));
        Refused(Status.BadColor, "color 8", () => solver.SetChain(new byte[] { 0, 8 }));
        Refused(Status.TooLarge, "1024", () => solver.SetChain(new byte[5000]));
        Refused(Status.BadOption, "-1", () => solver.SetHand(new[] { -1 }));
        Refused(Status.BadOption, "9", () => solver.SetHand(new int[9]));
        Refused(Status.BadOption, "window is -1", () => solver.SetQueue("R", -1));
        Refused(Status.BadOption, "WorkLimit is -1", () => solver.SetOptions(new Options { WorkLimit = -1 }));
        Refused(Status.BadOption, "Slack is -1", () => solver.StartGenerating(new Recipe { Slack = -1 }));
        Refused(Status.BadOption, "Window is -1", () => solver.StartGenerating(new Recipe { Window = -1 }));
        Refused(Status.BadOption, "difficulty", () => solver.StartGenerating(new Recipe { MaxDifficulty = double.NaN }));
        Refused(Status.BadOption, "micros is -1", () => solver.Step(micros: -1));
        Refused(Status.BadSlot, "mask", () => solver.SetMask(new[] { true }));
        Refused(Status.BadColor, "256", () => solver.ApplyShot(chain, new Shot(0, 256)));
        Refused(Status.BadSlot, "slot 3", () => solver.ApplyShot(chain, new Shot(3, 0)));
        Refused(Status.BadText, "break", () => solver.SetHand("R/Y"));
        Refused(Status.BadColor, "break", () => solver.SetQueue("R/Y"));
        Refused(Status.BadColor, "break", () => solver.ApplyShot(chain, new Shot(0, Solver.Break)));
        Refused(Status.BadOption, "each track, so 1, but has 20", () => solver.SetRoom(new int[20]));
        Refused(Status.BadOption, "a room is -1", () => solver.SetRoom(new[] { -1 }));
        Refused(Status.BadOption, "a weight is -1", () => solver.SetOdds(new[] { 1, -1 }));
        Refused(Status.BadOption, "odds is 9", () => solver.SetOdds(new int[9]));
        Refused(Status.BadOption, "Effort is -1", () => solver.SetOptions(new Options { Effort = -1 }));
        Refused(Status.OutOfOrder, "ZUMA_TASK_ADVISE", () => solver.Scores());
        Expect(chain.Count == 2 && solver.Solve().Shots == 1);
    }

    static void LevelsHaveTheirParAndOutlastAnUnmetRecipe()
    {
        var solver = new Solver();
        solver.StartGenerating(new Recipe
        {
            Seed = ulong.MaxValue - 1, Offset = 5, Count = 3, Length = 14, Colors = 3, MatchLength = 4,
            MinPar = 4, MaxPar = 9, Slack = 2, LongestRun = 5, Grade = Grade.Beside,
        });
        Expect(solver.Step().Levels == 3);
        foreach (Level level in solver.Levels())
        {
            Expect(Solver.Solve(level.Chain, level.Hand, new Options { MatchLength = 4 }).Shots == level.Par && level.Queue.Count == 0);
            Console.WriteLine($"{Solver.FormatBalls(level.Chain)} {Solver.FormatHand(level.Hand)} {level.Par}");
        }
        solver.StartGenerating(new Recipe { Count = 10, Length = 2, Colors = 2 });
        Refused(Status.UnmetRecipe, "", () => solver.Step());
        Expect(solver.Levels().Length > 0);
    }

    static void ARampOfUniqueQueueLevelsMeasuresAsItsRecipeAsks()
    {
        var solver = new Solver();
        var recipe = new Recipe
        {
            Count = 5, Length = 12, MaxLength = 20, Colors = 3, MaxSingles = 3, Window = 2,
            Discard = true, Unique = true, Ramp = true, MinDifficulty = 1.5, MaxDifficulty = 7.25,
        };
        solver.StartGenerating(recipe);
        Expect(solver.Step().Levels == 5 && recipe.Discard && !new Recipe().Discard);
        double least = recipe.MinDifficulty;
        foreach (Level level in solver.Levels())
        {
            Expect(level.MatchLength == 3 && level.Window == 2 && level.Discard);
            solver.SetLevel(level);
            Report report = Measured(solver);
            string queue = Solver.FormatBalls(level.Queue);
            Expect(report.Shots == level.Par && report.Solutions == 1 && Solver.ParseHand(queue).SequenceEqual(level.Hand));
            Expect(report.Difficulty >= least && report.Difficulty <= recipe.MaxDifficulty);
            least = report.Difficulty.Value;
            Console.WriteLine($"{Solver.FormatBalls(level.Chain)} {queue} {Math.Round(least * 100)}");
        }
    }

    static void QueueLevelsOutlastAnUnmetRamp()
    {
        var solver = new Solver();
        solver.StartGenerating(new Recipe { Count = 10, Length = 4, Colors = 2, MaxPar = 2, Window = 1, Ramp = true });
        Refused(Status.UnmetRecipe, "", () => solver.Step());
        Expect(solver.Levels()[0].Queue.Count > 0);
    }

    static void ALevelBringsItsMatchLengthAndARecipeMustThenAgree()
    {
        var solver = new Solver();
        var recipe = new Recipe { MatchLength = 4 };
        solver.StartGenerating(recipe);
        recipe.MatchLength = 5;
        solver.Step();
        Level level = solver.Levels()[0];
        Expect(level.MatchLength == 4 && level.Window == 0 && !level.Discard);
        solver.SetLevel(level);
        Refused(Status.BadOption, "match length", () => solver.StartGenerating(new Recipe()));
        Expect(solver.Levels()[0].MatchLength == 4);
        level.Chain.Clear();
        level.Queue.Add(0);
        Refused(Status.BadOption, "window", () => solver.SetLevel(level));
        Expect(solver.Solve().Shots == level.Par);
    }

    static void ShotsThatDifferAreUnequalAndPrintDifferently()
    {
        Shot[] shots = { new Shot(1, 1), new Shot(2, 1), new Shot(1, 2), new Shot(1, 1, 1), new Shot(1, 1) };
        Expect(shots.Distinct().Count() == 4 && shots.Cast<object>().Distinct().Count() == 4);
        Expect(shots.Select(shot => shot.ToString()).Distinct().Count() == 4);
    }

    static void AStepOfManySlicesEndsWhereTheWorkLimitDoes()
    {
        const long work = 100000000;
        using (var solver = Endless())
        {
            Report first = solver.Step(work);
            solver.SetOptions(new Options { Method = Method.Bfs, WorkLimit = work });
            Expect(first.Stop == Stop.Paused && first.Work == solver.Solve().Work);
            solver.Start();
            Expect(solver.Step(1000).Work < work && solver.Step(long.MaxValue, long.MaxValue).Stop == Stop.WorkLimit);
        }
    }

    static void StartEndlessCalls()
    {
        var adviser = At("RYBGRYBG", "R", new Options { Effort = long.MaxValue, WorkLimit = 0 });
        Solver stepper = Endless(), solver = Endless();
        foreach (Func<Report> call in new Func<Report>[] { () => stepper.Step(), solver.Solve, adviser.Advise })
            new Thread(() => call()) { IsBackground = true }.Start();
        Thread.Sleep(50);
    }

    // As Unity's editor does on a script reload.
    static void ADomainUnloadsDuringEndlessCalls()
    {
        AppDomain scripts = AppDomain.CreateDomain("scripts");
        scripts.DoCallBack(StartEndlessCalls);
        AppDomain.Unload(scripts);
    }

    static void SolversLeftToTheCollectorDoNotPileUp()
    {
        var made = new List<WeakReference>();
        string chain = string.Concat(Enumerable.Repeat("RRYYBBGGRYBG", 20)); // It takes over a megabyte.
        GC.Collect();
        for (int i = 0; i < 100; i++)
        {
            Solver solver = At(chain, "R*Y*B*G*", new Options());
            solver.Solve();
            made.Add(new WeakReference(solver));
            Expect(made.Count(reference => reference.IsAlive) < 20);
        }
    }

    static void Main(string[] paths)
    {
        foreach (string path in paths) CasesGetTheirParAndPlansReplay(path);
        OneCallTakesTextOrNumbers();
        StepsReachTheAnswerOfAWholeSolve();
        AFrameMakesNoGarbage();
        EachLimitStopsATask();
        CancelAndDisposeStopAnotherThread();
        TheCollectorSparesASolverDuringItsLastCall();
        MasksQueuesAndBestEffortShapeTheHint();
        TheGradeCountsTheMoveValues();
        MeasuresCountTheSolutionsAndRateTheDifficulty();
        BreaksPartAChainIntoTracks();
        ARampOfUniqueQueueLevelsMeasuresAsItsRecipeAsks();
        AdviceHasAHintAndScoresButProvesNothing();
        AdviceTakesItsEffortRoomAndOdds();
        EventsTellACascade();
        BadInputIsRefusedAndNothingWraps();
        LevelsHaveTheirParAndOutlastAnUnmetRecipe();
        QueueLevelsOutlastAnUnmetRamp();
        ALevelBringsItsMatchLengthAndARecipeMustThenAgree();
        ShotsThatDifferAreUnequalAndPrintDifferently();
        AStepOfManySlicesEndsWhereTheWorkLimitDoes();
        ADomainUnloadsDuringEndlessCalls();
        SolversLeftToTheCollectorDoNotPileUp();
    }
}
