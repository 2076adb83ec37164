// Tests what is Zuma.cs's own; calls/table.txt has what all bindings share. Takes case files as arguments.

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
        Solver.ParseBalls("RY");
        Expect(GC.GetAllocatedBytesForCurrentThread() > start); // The runtime does count garbage.
    }

    static Solver OnALine()
    {
        var solver = new Solver();
        solver.SetPaths(new[] { new PathPoint(0, 200, 0), new PathPoint(4100, 200, 4100) });
        solver.SetQueue("RY", window: 2);
        return solver;
    }

    static void AFrameOnAFieldMakesNoGarbage()
    {
        var solver = OnALine();
        var shooter = new Shooter { Speed = 1000, BallSize = 20 };
        var balls = new List<TrackBall>();
        var flying = new FlyingBall[1];
        var feed = new[] { new Feed(2.5f) };
        Func<int, long> garbageOf = frames =>
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int frame = 0; frame < frames; frame++)
            {
                balls.Clear();
                for (int i = 0; i < 200 - frame % 7; i++) balls.Add(new TrackBall(i / 2 % 4, 20 * i + frame, speed: 30));
                flying[0] = new FlyingBall(0, 500, 50, 0, 1000);
                shooter.X = 500 + frame;
                solver.SetField(shooter, balls, flying);
                solver.SetField(shooter, balls);
                solver.SetFeed(feed);
                Expect(solver.Advise().Aim?.Ball != null);
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        };
        garbageOf(1);
        Expect(garbageOf(20) == 0);
    }

    static void AFieldTakesAnyListAndEmptyOnes()
    {
        var solver = OnALine();
        var shooter = new Shooter { Speed = 1000, BallSize = 20 };
        TrackBall[] pool = { new TrackBall(0, 100), new TrackBall(1, 120), new TrackBall(2, 140) };
        for (int count = pool.Length; count >= 0; count--)
        {
            solver.SetField(shooter, new ArraySegment<TrackBall>(pool, pool.Length - count, count));
            solver.SetFeed(new Feed[0]);
            solver.Start(TaskKind.View);
            solver.Step();
            Expect(solver.View().Value.Chain.SequenceEqual(new byte[] { 2, 1, 0 }.Take(count)));
        }
        Expect(new Feed(null).PerShot == null && new Feed(2).Coming == null && new Feed(0, 0).Equals(new Feed()));
    }

    static void ABadNumberOfAFieldIsNamedWithItsPlace()
    {
        var solver = OnALine();
        var shooter = new Shooter { Speed = 1000, BallSize = 20 };
        var none = new TrackBall[0];
        foreach (float bad in new[] { double.NaN, double.NegativeInfinity, 1e300 })
        {
            Refused(Status.BadGeometry, "muzzle", () => solver.SetField(new Shooter { Muzzle = bad }, none));
            Refused(Status.BadGeometry, "(at position 1)", () => solver.SetPaths(new[] { new PathPoint(), new PathPoint(bad, 0, 9) }));
            Refused(Status.BadGeometry, "speed", () => solver.SetField(shooter, new[] { new TrackBall(0, 100, bad) }));
            Refused(Status.BadGeometry, "vy", () => solver.SetField(shooter, none, new[] { new FlyingBall(0, 0, 0, 0, bad) }));
            solver.SetField(shooter, none);
            Refused(Status.BadOption, "(at position 0)", () => solver.SetFeed(new[] { new Feed(bad) }));
        }
        Thrown<ArgumentNullException>(() => solver.SetField(null, none));
        Thrown<ArgumentNullException>(() => solver.SetField(shooter, null));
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

    static void BadInputIsRefusedAndNothingWraps()
    {
        var solver = At("RR", "R", new Options());
        var chain = new List<byte> { 0, 0 };
        Refused(Status.BadColor, "color 8", () => solver.SetChain(new byte[] { 0, 8 }));
        Refused(Status.TooLarge, "1024", () => solver.SetChain(new byte[5000]));
        Refused(Status.BadOption, "13", () => solver.SetHand(new int[13]));
        Refused(Status.BadOption, "WorkLimit is -1", () => solver.SetOptions(new Options { WorkLimit = -1 }));
        Refused(Status.BadOption, "difficulty", () => solver.StartGenerating(new Recipe { MaxDifficulty = double.NaN }));
        Refused(Status.BadColor, "256", () => solver.ApplyShot(chain, new Shot(0, 256)));
        Refused(Status.BadSlot, "slot 3", () => solver.ApplyShot(chain, new Shot(3, 0)));
        Refused(Status.BadOption, "each track, so 1, but has 20", () => solver.SetRoom(new int[20]));
        Refused(Status.BadOption, "a room is -1", () => solver.SetRoom(new[] { -1 }));
        Refused(Status.BadOption, "a weight is -1", () => solver.SetOdds(new[] { 1, -1 }));
        Refused(Status.BadOption, "odds is 13", () => solver.SetOdds(new int[13]));
        Expect(chain.Count == 2 && solver.Solve().Shots == 1);
    }

    static void ASolverKeepsItsOwnCopyOfOptionsAndRecipes()
    {
        var options = new Options();
        var recipe = new Recipe { MatchLength = 4, Window = 1, Discard = true };
        var solver = new Solver(options);
        solver.StartGenerating(recipe);
        Expect(recipe.Discard && !new Recipe().Discard);
        recipe.MatchLength = 5;
        options.WorkLimit = 1;
        solver.Step();
        Level level = solver.Levels()[0];
        solver.SetLevel(level);
        Expect(level.MatchLength == 4 && options.MatchLength == 3 && solver.Solve().Shots == level.Par);
    }

    static void ARefusedLevelChangesNothing()
    {
        var solver = At("RR", "R", new Options());
        solver.StartGenerating(new Recipe());
        solver.Step();
        Level level = solver.Levels()[0];
        level.Queue.Add(0);
        Refused(Status.BadOption, "window", () => solver.SetLevel(level));
        Expect(solver.Solve().Shots == 1);
    }

    static void ReportsAreEqualOnlyInEveryField()
    {
        var solver = At("RRYY", "RY", new Options());
        Report solved = solver.Solve();
        solver.Start(TaskKind.Measure);
        Expect(!solved.Equals(solver.Step()) && solved.Equals(solver.Solve()));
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
        AFrameMakesNoGarbage();
        AFrameOnAFieldMakesNoGarbage();
        AFieldTakesAnyListAndEmptyOnes();
        ABadNumberOfAFieldIsNamedWithItsPlace();
        CancelAndDisposeStopAnotherThread();
        TheCollectorSparesASolverDuringItsLastCall();
        BadInputIsRefusedAndNothingWraps();
        ASolverKeepsItsOwnCopyOfOptionsAndRecipes();
        ARefusedLevelChangesNothing();
        ReportsAreEqualOnlyInEveryField();
        ShotsThatDifferAreUnequalAndPrintDifferently();
        AStepOfManySlicesEndsWhereTheWorkLimitDoes();
        ADomainUnloadsDuringEndlessCalls();
        SolversLeftToTheCollectorDoNotPileUp();
    }
}
