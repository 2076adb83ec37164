// A program written against the C# binding of release 1.2. It uses all that this release added, and must build
// and pass unchanged with every later release. It relies only on what 1.2 promises, so never edit it.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;
using Zuma;

static class Client
{
    const byte Red = 0, Yellow = 1, Blue = 2, Green = 3, White = 4;

    const string PackText =
        "name,chain,hand,par,match,cascade,radius,window,discard,mask,room,feed,coming,recoil,our tune\n" +
        "'=\u042F,RRR!YB/?,R!~,3,4,either,1,2,yes,0..1 7,12 none,4.5 unknown,90 unknown,6 0,calm\n" +
        "Bad,RR,R,,,sideways,,,,,,,,,\n";

    static void Expect(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"Client.cs:{line}: failed");
    }

    static bool IsRefused(Status status, Action call)
    {
        try { call(); }
        catch (ZumaException error) { return error.Status == status; }
        return false;
    }

    static bool IsNear(double found, double wanted, double margin) => Math.Abs(found - wanted) < margin;

    static void Cascades(Solver solver)
    {
        var cascades = new[] { Cascade.Joined, Cascade.Off, Cascade.Front, Cascade.Back, Cascade.Either };
        string[] left = { "RRRB/RBBB/", "RRRB/RBBB/RRR", "B/RBBB/", "RRRB/R/", "B/R/" };
        for (int i = 0; i < cascades.Length; i++)
        {
            solver.SetOptions(new Options { Cascade = cascades[i] });
            List<byte> chain = Solver.ParseBalls("RRRB/RBBB/RRR");
            ShotEvent[] pops = solver.CloseGaps(chain: chain, gaps: new[] { 11, 3, 6 });
            Expect(Solver.FormatBalls(chain) == left[i] && pops.Sum(pop => pop.Count) == 13 - chain.Count);
        }
    }

    static void SpecialBalls(Solver solver)
    {
        Expect(Solver.ParseQueue(text: "R!?~").SequenceEqual(new[] { Red, Solver.Blast, Solver.Wild, Solver.Sweep }));
        Expect(Solver.ParseBalls("Y!")[0] == Yellow + Solver.Bomb && Solver.ParseHand("?").Length == Solver.MaxKinds);
        var options = new Options { Radius = 1 };
        Expect(Solver.Solve("RYBGWPO", "!*", options).Shots == 3);
        solver.SetOptions(options);
        solver.SetChain("GGRR!YG");
        solver.SetHand("R");
        Expect(solver.PlayShot(shot: new Shot(2, Red))[2].Kind == EventKind.Blast);
        solver.SetChain("RRBRBRR");
        solver.SetHand("~");
        Expect(solver.PlayShot(new Shot(2, Solver.Sweep))[0].Kind == EventKind.Sweep);
    }

    static void TheNextPosition(Solver solver)
    {
        solver.SetChain("RRYYBB");
        solver.SetHand("RYB");
        solver.PlayShot(solver.Solve().Hint.Value);
        solver.Start();
        Report report = solver.Step(work: 1);
        Expect(report.Outcome == Outcome.Optimal && report.Shots == 2);
    }

    static void ResultsAreWholeReports()
    {
        Solution solution = Solver.Solve("RR", "R");
        Advice advice = Solver.Advise("RR", "R");
        Expect(advice.Outcome == Outcome.Unknown && advice.Shots == null && advice.LowerBound <= 1);
        foreach (ReportBase result in new ReportBase[] { solution, advice })
        {
            Expect(result.Grade == Grade.None && result.Levels == 0 && result.Aims == 0 && result.Aim == null);
            Expect(result.FirstShots == null && result.KeepingPar == null && result.KeepingWin == null);
            Expect(result.Solutions == null && result.Difficulty == null && (result.BallsLeft ?? 0) == 0);
        }
    }

    static void FeedAndOdds(Solver solver)
    {
        var odds = new int[Solver.MaxKinds];
        odds[Solver.Wild] = 101;
        Expect(IsRefused(Status.BadOption, () => solver.SetOdds(odds)));
        odds[Solver.Wild] = 5;
        solver.SetOdds(odds);
        solver.SetChain("RRYYR");
        solver.SetQueue("BY", window: 2);
        var feed = new Feed(perShot: 0.5f, coming: 0, recoil: 6);
        Expect(IsRefused(Status.BadOption, () => solver.SetFeed(new[] { feed, feed })) && new Feed().Coming == 0);
        solver.SetFeed(feed: new[] { feed });
        Expect(solver.Advise().Hint.Value.Color == Yellow);
    }

    static void AShooterThatTurns(Solver solver)
    {
        var hidden = new PathPoint(x: 0, y: -200, along: 0, track: 1, isHidden: true);
        PathPoint[] points = { new PathPoint(0, 200, 0), new PathPoint(600, 200, 600), hidden, new PathPoint(600, -200, 600, 1) };
        TrackBall[] balls =
        {
            new TrackBall(Blue, 400), new TrackBall(Red, 240), new TrackBall(Red, 220),
            new TrackBall(Yellow, 200), new TrackBall(Yellow, 180), new TrackBall(Red, 160),
            new TrackBall(Blue, 400, track: 1, isPopping: true), new TrackBall(Green, 300, track: 1),
            new TrackBall(White, 200, track: 1), new TrackBall(White, 180, track: 1),
            new TrackBall(White, 160, track: 1, isJoining: true),
        };
        var flying = new FlyingBall(color: Blue, x: 300, y: 100, vx: 900, vy: 900);
        Expect(hidden.X == 0 && hidden.Y == -200 && hidden.Along == 0 && hidden.Track == 1 && hidden.IsHidden);
        Expect(balls[6].Color == Blue && balls[6].Track == 1 && balls[6].IsPopping && balls[10].IsJoining);
        Expect(flying.Color == Blue && flying.X == 300 && flying.Y == 100 && flying.Vx == 900 && flying.Vy == 900);
        Expect(hidden.Equals(points[2]) && !balls[0].Equals(balls[6]) && !flying.Equals(new FlyingBall()));
        var shooter = new Shooter { X = 170, Y = 10, Speed = 1000, BallSize = 20, ShotSize = 10, Muzzle = 30, Delay = 0.25f };
        Expect(shooter.Steadiness == 0.25f && Solver.MaxPathPoints == 65536 && Solver.MaxFlyingBalls == 64);

        Expect(IsRefused(Status.BadGeometry, () => solver.SetPaths(new[] { points[1], points[0] })));
        solver.SetPaths(points: points);
        solver.SetField(shooter: shooter, balls: balls, flying: new[] { flying });
        solver.Start(TaskKind.View);
        Expect(solver.View() == null);
        int ready = solver.Step().Aims;
        FieldView view = solver.View().Value;
        Expect(Solver.FormatBalls(view.Chain) == "BBRRYYR/G" && !view.Mask[9] && view.Room[1] > 0);
        Aim[] aims = solver.Aims();
        Expect(ready == aims.Length && ready == view.Mask.Count(open => open) + 1);
        Expect(aims.Last().Slot == Solver.Discard && aims.Last().Ball == null);

        solver.SetQueue("YBGG");
        Aim aim = solver.Solve().Aim.Value;
        Expect(aim.Slot >= 4 && aim.Slot <= 6 && aim.Slot == aim.Ball + (aim.IsInFront ? 1 : 2));
        float way = 30 + 1000 * (aim.Time - 0.25f), offX = aim.HitX - balls[aim.Ball.Value].Along, offY = aim.HitY - 200;
        Expect(aim.X == 170 && aim.Y == 10 && aim.Tolerance > 0 && IsNear(Math.Sqrt(offX * offX + offY * offY), 15, 2));
        Expect(IsNear(aim.HitX, 170 + way * aim.Dx, 2) && IsNear(aim.HitY, 10 + way * aim.Dy, 2));
    }

    static void AShooterThatSlides(Solver solver)
    {
        var shooter = new Shooter { Speed = 200, BallSize = 20, SlideX = 600, SlideY = 0, Dx = 0, Dy = 2 };
        var rolling = new TrackBall(color: Red, along: 100, speed: 100);
        var foreseen = new TrackBall(Red, 100, futureTime: 1, futureAlong: 200);
        Expect(rolling.Speed == 100 && foreseen.FutureTime == 1 && foreseen.FutureAlong == 200);
        solver.SetPaths(new[] { new PathPoint(0, 200, 0), new PathPoint(600, 200, 600) });
        foreach (TrackBall ball in new[] { rolling, foreseen })
        {
            solver.SetField(shooter, new[] { ball });
            solver.SetHand("RR");
            Aim aim = solver.Solve().Aim.Value;
            Expect(IsNear(aim.X, 100 + 100 * aim.Time, 22) && IsNear(aim.Time, 0.95, 0.1));
        }
    }

    static void Packs(Solver solver)
    {
        Pack pack = Solver.ReadPack(text: Encoding.UTF8.GetBytes(PackText));
        Problem error = pack.Problems.Single(problem => problem.IsError);
        Expect(error.Line == 3 && error.Column == 6 && error.Message != "" && pack.Problems.Count > 1);
        foreach (Level level in new[] { pack.Levels.Single(), Solver.ReadPack(Solver.WritePack(levels: pack.Levels)).Levels[0] })
        {
            Expect(level.Name == "=\u042F" && level.Line == 2 && level.Par == 3 && level.Others["our tune"] == "calm");
            Expect(Solver.FormatBalls(level.Chain) == "RRR!YB/?" && Solver.FormatBalls(level.Queue) == "R!~");
            Expect(level.MatchLength == 4 && level.Cascade == Cascade.Either && level.Radius == 1);
            Expect(level.Window == 2 && level.Discard && level.Room.SequenceEqual(new[] { 12, Solver.Unlimited }));
            Expect(level.Mask.SequenceEqual(new[] { true, true, false, false, false, false, false, true }));
            Feed feed = level.Feed[0];
            Expect(feed.PerShot == 4.5f && feed.Coming == 90 && feed.Recoil == 6 && level.Feed[1].Equals(new Feed(null)));
            solver.SetLevel(level: level);
            Expect(solver.Solve().Shots == 3);
        }

        List<Level> levels = Solver.ReadPack("BGG G\nBGG B\n").Levels;
        var own = new Level
        {
            Chain = Solver.ParseBalls("RRY"), Hand = Solver.ParseHand("R"), Queue = new List<byte>(), Par = -1, Name = "Own",
            MatchLength = 3, Cascade = Cascade.Joined, Radius = 3, Window = 0, Discard = false,
            Mask = new bool[0], Room = new int[0], Feed = new Feed[0],
        };
        Expect(Solver.Canonical(level: own) == Solver.Canonical(levels[0]) && Solver.Canonical(own) != Solver.Canonical(levels[1]));
    }

    static void Generates(Cascade cascade, Special special, string chain, string hand, int par)
    {
        using (var solver = new Solver())
        {
            solver.StartGenerating(new Recipe { Seed = 7, Length = 12, Colors = 3, Cascade = cascade, Radius = 1, Special = special });
            solver.Step();
            Level level = solver.Levels()[0];
            Expect(Solver.FormatBalls(level.Chain) == chain && Solver.FormatHand(level.Hand) == hand && level.Par == par);
            solver.SetLevel(level);
            Expect(level.Cascade == cascade && level.Radius == 1 && solver.Solve().Shots == par);
        }
    }

    static void Main()
    {
        Solver.Load(System.IO.Path.GetFullPath("libzuma.so"));
        foreach (Action<Solver> part in new Action<Solver>[] {
            Cascades, SpecialBalls, TheNextPosition, FeedAndOdds, AShooterThatTurns, AShooterThatSlides, Packs })
        {
            using (var solver = new Solver()) part(solver);
        }
        ResultsAreWholeReports();
        Generates(Cascade.Off, Special.Blast, "RRBBYBRRYYBB", "RYB!", 4);
        Generates(Cascade.Back, Special.Sweep, "YYYYBRRRRBRR", "Y~", 2);
        Generates(Cascade.Front, Special.None, "YYYYBRRRRBRR", "R2B", 3);
        Generates(Cascade.Either, Special.Wild, "YYYYBRRRRYRB", "YB?", 3);
    }
}
