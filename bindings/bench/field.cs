// The C# part of `run`.

using System;
using System.Collections.Generic;
using System.Diagnostics;
using Zuma;

static class Field
{
    static double Micros(Action call)
    {
        const int calls = 10000; // The clock ticks every 10 ms.
        double least = double.MaxValue;
        for (int round = 0; round < 15; round++)
        {
            TimeSpan start = Process.GetCurrentProcess().TotalProcessorTime;
            for (int i = 0; i < calls; i++) call();
            least = Math.Min(least, (Process.GetCurrentProcess().TotalProcessorTime - start).TotalMilliseconds * 1000 / calls);
        }
        return least;
    }

    static List<TrackBall> Refill(List<TrackBall> balls)
    {
        balls.Clear();
        for (int i = 0; i < 200; i++) balls.Add(new TrackBall(i / 2 % 5, 20.5f * i, 30.5f));
        return balls;
    }

    static void Main()
    {
        var solver = new Solver();
        solver.SetPaths(new[] { new PathPoint(0, 200, 0), new PathPoint(5000, 200, 5000) });
        var shooter = new Shooter { Speed = 1000, BallSize = 20 };
        List<TrackBall> balls = Refill(new List<TrackBall>());
        double alone = Micros(() => solver.SetField(shooter, balls));
        Console.WriteLine($"C# {alone:F0} {Micros(() => solver.SetField(shooter, Refill(balls))):F0}");
    }
}
