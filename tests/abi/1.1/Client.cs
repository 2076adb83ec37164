// A program written against the C# binding of release 1.1. It uses all that this release added, and must build
// and pass unchanged with every later release. It relies only on what 1.1 promises, so never edit it.

using System;
using System.Runtime.CompilerServices;
using Zuma;

static class Client
{
    static void Expect(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"Client.cs:{line}: failed");
    }

    static void TracksAndRunsLeft(Solver solver)
    {
        solver.SetOptions(new Options { Goal = Goal.BestEffort, Effort = 50000 });
        solver.SetChain("RRYYR/B");
        solver.SetHand("B");
        solver.Start(TaskKind.Moves);
        solver.Step();
        Expect(solver.Moves()[6].RunsLeft == 4 && Solver.Break == 128);
    }

    static void Advises(Solver solver)
    {
        solver.SetChain("B/RRYYR");
        solver.SetQueue("RY", window: 2);
        solver.SetRoom(new[] { Solver.Unlimited, 3 });
        solver.SetOdds(new[] { 2, 1 });
        Expect(solver.Advise().Hint != null && solver.Scores().Length == 16);
        solver.Start(TaskKind.Advise);
        Expect(solver.Step().Outcome == Outcome.Unknown);

        byte[] chain = { 2, Solver.Break, 0, 0, 1, 1, 0 }, known = { 0, 1 };
        foreach (Advice once in new[] {
            Solver.Advise("B/RRYYR", "RY"), Solver.Advise("B/RRYYR", "RY", new Options()),
            Solver.Advise(chain, known), Solver.Advise(chain, known, new Options()) })
        {
            MoveScore last = once.Scores[15];
            Expect(once.Stop == Stop.Done && once.Hint != null && once.Work > 0);
            Expect(last.Shot.Slot == 7 && last.Score >= 0);
        }
    }

    static void Measures(Solver solver)
    {
        solver.SetChain("RRWWRRBBRR");
        solver.SetHand("WB");
        solver.Start(TaskKind.Measure);
        Report report = solver.Step();
        Expect(report.Solutions == 2 && report.Difficulty == 6.89 && Solver.MaxSolutions == 1000);
    }

    static void GeneratorVersion2(Solver solver)
    {
        solver.StartGenerating(new Recipe
        {
            Version = 2, Seed = 7, Count = 2, Colors = 3, Length = 10, MaxLength = 14, MinPar = 3, MaxPar = 4,
            Window = 1, Discard = true, Unique = true, Ramp = true, MaxSingles = 2, MinDifficulty = 0.5, MaxDifficulty = 9,
        });
        solver.Step();
        Level level = solver.Levels()[1];
        Expect(Solver.FormatBalls(level.Chain) == "RYRRBBRRYBBYYR" && Solver.FormatBalls(level.Queue) == "BYBR");
    }

    static void Main()
    {
        Solver.Load(System.IO.Path.GetFullPath("libzuma.so"));
        using (var solver = new Solver())
        {
            TracksAndRunsLeft(solver);
            Advises(solver);
            Measures(solver);
            GeneratorVersion2(solver);
        }
    }
}
