// A game that knows where its library is.

using System;
using Zuma;

public static class Game
{
    static string Attempt(Action action)
    {
        try { action(); return "ok"; }
        catch (ZumaException error) { return error.Status.ToString(); }
        catch (DllNotFoundException) { return "not found"; }
    }

    // The calls share one method with Load, where a compiler might bind them too early.
    static void Start(string path)
    {
        Solver.Load(path);
        GC.KeepAlive(new object[] { Solver.Version, new Options(), new Recipe() });
        using (var solver = new Solver()) solver.Trim();
    }

    // Names each path in turn, and solves a puzzle for each "solve".
    public static void Run(string[] steps)
    {
        Console.WriteLine(string.Join(", ", Array.ConvertAll(steps, step => Attempt(() =>
        {
            if (step != "solve") Start(step);
            else if (Solver.Solve("RRWWRRBBRR", "WB").Shots != 2) throw new Exception("the wrong par");
        }))));
    }
}
