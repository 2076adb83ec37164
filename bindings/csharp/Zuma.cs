// Zuma.cs: the C# binding of zuma-solver. It needs C# 7 and the native library, and no unsafe code.
//
//     Zuma.Solver.Solve("RRWWRRBBRR", "WB").Shots == 2
//
// Each name stands for the one in zuma.h, which is the reference. TaskKind and ShotEvent are longer,
// to keep clear of System.Threading.Tasks.Task and UnityEngine.Event.

// Where the library is linked into the program. The Unity package has a static one for Android.
#if !UNITY_EDITOR && (ZUMA_STATIC || UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL || (UNITY_ANDROID && ZUMA_UNITY_PACKAGE))
#define ZUMA_LINKED_IN
#endif

#if ZUMA_LINKED_IN && ENABLE_MONO
#error Zuma is a static library on this platform, which Unity links only under IL2CPP. In Project Settings > Player, set Scripting Backend to IL2CPP.
#endif

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

#pragma warning disable 169, 414, 649 // The library reads and writes fields that C# does not.

namespace Zuma
{
    public enum Method { Auto = 0, Astar = 1, Bfs = 2 }
    public enum Goal { Clear = 0, BestEffort = 1 }
    public enum TaskKind { Solve = 0, Moves = 1, Grade = 2, Advise = 3, Measure = 4 }
    public enum Outcome { Unknown = 0, Solved = 1, Optimal = 2, Impossible = 3 }
    public enum Stop { Done = 0, Paused = 1, WorkLimit = 2, TimeLimit = 3, MemoryLimit = 4, Cancelled = 5, OutOfMemory = 6 }
    public enum Grade { None = 0, Pop = 1, Beside = 2, Any = 3 }
    public enum EventKind { Insert = 0, Pop = 1 }

    public enum Status
    {
        Ok = 0, Null = -2, BadText = -3, BadColor = -4, BadOption = -5, BadSlot = -6, BadStruct = -7, TooLarge = -8,
        OutOfOrder = -9, ShortBuffer = -10, OutOfMemory = -11, Unsettled = -12, UnmetRecipe = -13, Internal = -14,
    }

    /// <summary>A refused call. The message names the cause and the place.</summary>
    public sealed class ZumaException : Exception
    {
        internal ZumaException(Status status, string message) : base(message) { Status = status; }
        public Status Status { get; }
    }

    /// <summary>The rules, the method and the limits, at their defaults. A limit of 0 means none.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public sealed class Options
    {
        uint size;
        public int MatchLength;
        public Method Method;
        public Goal Goal;
        public long WorkLimit, TimeLimitMicros, MemoryLimitBytes;
        /// <summary>The work that advice plans to take. 0 stands for the library's default.</summary>
        public long Effort;

        public Options() { Native.Expect(Native.zuma_options_init(this, Native.Size(Marshal.SizeOf<Options>()))); }
        internal Options Copy() => (Options)MemberwiseClone();
    }

    /// <summary>What to generate. The same recipe gives the same levels on every platform.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public sealed class Recipe
    {
        uint size;
        public int Version;
        public ulong Seed, Offset;
        public int Count, Length, Colors, MatchLength, MinPar, MaxPar, Slack, LongestRun;
        public Grade Grade;
        uint reserved;
        // Setting any of the rest selects version 2.
        public int MaxLength, MaxSingles, Window;
        int discard, unique, ramp; // A bool is not blittable.
        public double MinDifficulty, MaxDifficulty;

        public Recipe() { Native.Expect(Native.zuma_recipe_init(this, Native.Size(Marshal.SizeOf<Recipe>()))); }
        internal Recipe Copy() => (Recipe)MemberwiseClone();
        public bool Discard { get => discard != 0; set => discard = value ? 1 : 0; }
        public bool Unique { get => unique != 0; set => unique = value ? 1 : 0; }
        public bool Ramp { get => ramp != 0; set => ramp = value ? 1 : 0; }
    }

    /// <summary>One ball into one slot. Slot 0 is before the first ball.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Shot : IEquatable<Shot>
    {
        public readonly int Slot;
        public readonly byte Color, WindowIndex;
        readonly ushort reserved;

        public Shot(int slot, int color, int windowIndex = 0)
        {
            Slot = slot;
            Color = (byte)Native.Fit(color, nameof(color), byte.MaxValue, Status.BadColor);
            WindowIndex = (byte)Native.Fit(windowIndex, nameof(windowIndex), byte.MaxValue);
            reserved = 0;
        }

        public bool Equals(Shot other) => Slot == other.Slot && Color == other.Color && WindowIndex == other.WindowIndex;
        public override string ToString() => $"color {Color} " + (Slot == Solver.Discard ? "discarded" : $"into slot {Slot}")
            + (WindowIndex == 0 ? "" : $", from index {WindowIndex} of the window");
    }

    /// <summary>The state of a task after a step. What is not known is null.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Report
    {
        readonly uint size;
        public readonly Stop Stop;
        public readonly Outcome Outcome;
        readonly int shots;
        public readonly int LowerBound;
        readonly int ballsLeft;
        readonly Shot hint;
        public readonly long Work;
        public readonly Grade Grade;
        readonly int firstShots, keepingPar, keepingWin;
        public readonly int Levels;
        readonly uint reserved, hasHint, scores;
        readonly long solutions;
        readonly double difficulty;

        public int? Shots => Native.Known(shots);
        public int? BallsLeft => Native.Known(ballsLeft);
        public Shot? Hint => hasHint != 0 ? hint : (Shot?)null;
        public int? FirstShots => Native.Known(firstShots);
        public int? KeepingPar => Native.Known(keepingPar);
        public int? KeepingWin => Native.Known(keepingWin);
        /// <summary>The number of shortest plans. Solver.MaxSolutions stands for at least as many.</summary>
        public int? Solutions => Native.Known((int)solutions);
        /// <summary>A casual player needs about 2 to this power tries.</summary>
        public double? Difficulty => difficulty < 0 ? (double?)null : difficulty;
    }

    /// <summary>The report of a one-call solve, with its plan.</summary>
    public sealed class Solution
    {
        readonly Report report;

        internal Solution(Report report, Shot[] plan) { this.report = report; Plan = plan; }
        public Stop Stop => report.Stop;
        public Outcome Outcome => report.Outcome;
        public int? Shots => report.Shots;
        public int LowerBound => report.LowerBound;
        public int? BallsLeft => report.BallsLeft;
        public Shot? Hint => report.Hint;
        public long Work => report.Work;
        public Shot[] Plan { get; }
    }

    /// <summary>The best that can be done after one first shot.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct MoveValue
    {
        public readonly Shot Shot;
        public readonly Outcome Outcome;
        readonly int shots;
        public readonly int LowerBound;
        readonly int ballsLeft;
        readonly int runsLeft;
        readonly uint reserved0;

        public int? Shots => Native.Known(shots);
        public int? BallsLeft => Native.Known(ballsLeft);
        public int? RunsLeft => Native.Known(runsLeft);
    }

    /// <summary>About how many shots one shot costs beyond the hint. It is an estimate, never a proof.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct MoveScore
    {
        public readonly Shot Shot;
        public readonly float Score;
        readonly uint reserved;
    }

    /// <summary>The report of one-call advice, with its scores.</summary>
    public sealed class Advice
    {
        readonly Report report;

        internal Advice(Report report, MoveScore[] scores) { this.report = report; Scores = scores; }
        public Stop Stop => report.Stop;
        public Shot? Hint => report.Hint;
        public long Work => report.Work;
        public MoveScore[] Scores { get; }
    }

    /// <summary>One change to a chain, counted in the chain as the earlier events left it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct ShotEvent
    {
        public readonly EventKind Kind;
        public readonly int Color, Start, Count, Depth;
        readonly uint reserved;
    }

    /// <summary>A generated level, with its proven par and the rules under which that holds.</summary>
    public sealed class Level
    {
        internal Level(List<byte> chain, int[] hand, int par, List<byte> queue, Recipe recipe)
        {
            Chain = chain;
            Hand = hand;
            Par = par;
            Queue = queue;
            MatchLength = recipe.MatchLength;
            Window = recipe.Window;
            Discard = recipe.Discard;
        }

        public List<byte> Chain { get; }
        public int[] Hand { get; }
        public int Par { get; }
        /// <summary>If the recipe has a window, the balls of Hand in order. Otherwise it is empty.</summary>
        public List<byte> Queue { get; }
        public int MatchLength { get; }
        /// <summary>The window of Queue, or 0 for a hand.</summary>
        public int Window { get; }
        public bool Discard { get; }
    }

    /// <summary>
    /// A reusable solver: options, a position, and at most one task. Calls from several threads take
    /// turns, except Cancel and Dispose, which stop a running step.
    /// </summary>
    public sealed class Solver : IDisposable
    {
        public const int MaxColors = 8, MaxSolveBalls = 1024, MaxChainBalls = 8192, MaxHandBalls = 4096, MaxQueueBalls = 256;
        /// <summary>The most solutions that are counted.</summary>
        public const int MaxSolutions = 1000;
        /// <summary>In a hand, the count of a color that never runs out. As a room, no limit.</summary>
        public const int Unlimited = 2147483647;
        /// <summary>The slot of a shot that throws its ball away.</summary>
        public const int Discard = -1;
        /// <summary>In a chain, the end of one track and the start of the next.</summary>
        public const byte Break = 128;

        // Unity's script reload waits for every call into the library, so a long step is made of calls this long.
        const long SliceMicros = 20000;

        readonly SolverHandle handle = new SolverHandle();
        // Reused for every input, so that setting a position makes no garbage.
        byte[] bytes = new byte[MaxSolveBalls + 1];
        int[] counts = new int[MaxColors];
        Report report;
        long taskWork; // Of the task so far. The report may still be that of an earlier one.
        Options options = new Options();
        Recipe recipe = new Recipe(); // Of the levels that it holds.

        public Solver() : this(mayCollect: true) { }
        public Solver(Options options) : this() { SetOptions(options); }

        Solver(bool mayCollect)
        {
            Native.Expect(Native.zuma_report_init(ref report, Native.Size(Marshal.SizeOf<Report>())));
            if (mayCollect) SolverHandle.RelievePressure();
        }

        /// <summary>The library's version: major * 1000000 + minor * 1000 + patch.</summary>
        public static int Version => ZumaLoader.Version();

        /// <summary>
        /// Names the library's file, for a host that cannot find it. Call it before anything else here. It does nothing
        /// where the library is linked into the program, or in Unity, which finds its own plug-ins.
        /// </summary>
        public static void Load(string path) => ZumaLoader.Load(path ?? throw new ArgumentNullException(nameof(path)));

        /// <summary>Solves one puzzle.</summary>
        public static Solution Solve(string chain, string hand) => Solve(chain, hand, new Options());
        public static Solution Solve(string chain, string hand, Options options) => Solve(ParseBalls(chain), ParseHand(hand), options);
        public static Solution Solve(IReadOnlyList<byte> chain, IReadOnlyList<int> hand) => Solve(chain, hand, new Options());

        public static Solution Solve(IReadOnlyList<byte> chain, IReadOnlyList<int> hand, Options options) => Once(solver =>
        {
            solver.SetOptions(options);
            solver.SetChain(chain);
            solver.SetHand(hand);
            return new Solution(solver.Solve(), solver.Plan());
        });

        /// <summary>Advises a shooter whose current and next ball can swap.</summary>
        public static Advice Advise(string chain, string queue) => Advise(chain, queue, new Options());
        public static Advice Advise(string chain, string queue, Options options) => Advise(ParseBalls(chain), ParseBalls(queue), options);
        public static Advice Advise(IReadOnlyList<byte> chain, IReadOnlyList<byte> queue) => Advise(chain, queue, new Options());

        public static Advice Advise(IReadOnlyList<byte> chain, IReadOnlyList<byte> queue, Options options) => Once(solver =>
        {
            solver.SetOptions(options);
            solver.SetChain(chain);
            solver.SetQueue(queue, window: 2);
            return new Advice(solver.Advise(), solver.Scores());
        });

        public static List<byte> ParseBalls(string text) => Once(solver => new List<byte>(solver.Fetch(
            (byte[] balls, UIntPtr room, out UIntPtr length) => Native.zuma_parse_balls(solver.handle, Terminated(text), balls, room, out length))));

        public static int[] ParseHand(string text) => Once(solver =>
        {
            solver.Check(Native.zuma_parse_hand(solver.handle, Terminated(text), solver.counts, Native.Size(MaxColors), out _));
            return solver.counts;
        });

        public static string FormatBalls(IReadOnlyList<byte> balls) => Once(solver =>
        {
            UIntPtr count = Stage(balls, ref solver.bytes);
            return Encoding.ASCII.GetString(solver.Fetch((byte[] text, UIntPtr room, out UIntPtr length) =>
                Native.zuma_format_balls(solver.handle, solver.bytes, count, text, room, out length)));
        });

        public static string FormatHand(IReadOnlyList<int> hand) => Once(solver =>
        {
            UIntPtr count = solver.StageCounts(hand, "a count");
            return Encoding.ASCII.GetString(solver.Fetch((byte[] text, UIntPtr room, out UIntPtr length) =>
                Native.zuma_format_hand(solver.handle, solver.counts, count, text, room, out length)));
        });

        /// <summary>The limits apply from the next step on, so raising one lets a stopped task go on.</summary>
        public void SetOptions(Options options)
        {
            if (options == null) throw new ArgumentNullException(nameof(options));
            Native.Fit(options.MatchLength, nameof(options.MatchLength));
            Native.Fit(options.WorkLimit, nameof(options.WorkLimit));
            Native.Fit(options.TimeLimitMicros, nameof(options.TimeLimitMicros));
            Native.Fit(options.MemoryLimitBytes, nameof(options.MemoryLimitBytes));
            Native.Fit(options.Effort, nameof(options.Effort));
            lock (handle)
            {
                Check(Native.zuma_set_options(handle, options));
                this.options = options.Copy();
            }
        }

        /// <summary>Sets the chain for tasks started later, and removes the mask and the room.</summary>
        public void SetChain(IReadOnlyList<byte> chain)
        {
            lock (handle) { UIntPtr length = Stage(chain, ref bytes); Check(Native.zuma_set_chain(handle, bytes, length)); }
        }

        /// <summary>Sets the count of each color.</summary>
        public void SetHand(IReadOnlyList<int> hand)
        {
            lock (handle) { UIntPtr length = StageCounts(hand, "a count"); Check(Native.zuma_set_hand(handle, counts, length)); }
        }

        /// <summary>Sets a queue in place of a hand. Each shot takes one of the first `window` balls left.</summary>
        public void SetQueue(IReadOnlyList<byte> queue, int window = 1, bool discard = false)
        {
            Native.Fit(window, nameof(window));
            lock (handle) { UIntPtr length = Stage(queue, ref bytes); Check(Native.zuma_set_queue(handle, bytes, length, window, discard ? 1 : 0)); }
        }

        public void SetChain(string chain) => SetChain(ParseBalls(chain));
        public void SetHand(string hand) => SetHand(ParseHand(hand));
        public void SetQueue(string queue, int window = 1, bool discard = false) => SetQueue(ParseBalls(queue), window, discard);

        /// <summary>Sets a level's chain, its hand or its queue with its rules, and its match length. The other options stay.</summary>
        public void SetLevel(Level level)
        {
            if (level == null) throw new ArgumentNullException(nameof(level));
            // A bad level is refused there, before it can change half of this position.
            using (var trial = new Solver(mayCollect: false)) trial.Take(level);
            lock (handle) Take(level);
        }

        void Take(Level level)
        {
            SetChain(level.Chain);
            if (level.Window != 0 || level.Discard || level.Queue.Count > 0) SetQueue(level.Queue, level.Window, level.Discard);
            else SetHand(level.Hand);
            Options changed = options.Copy();
            changed.MatchLength = level.MatchLength;
            SetOptions(changed);
        }

        /// <summary>Limits the first shot to the slots that are true. An empty mask removes it.</summary>
        public void SetMask(IReadOnlyList<bool> mask)
        {
            lock (handle)
            {
                int length = Reserve(mask, ref bytes);
                for (int i = 0; i < length; i++) bytes[i] = mask[i] ? (byte)1 : (byte)0;
                Check(Native.zuma_set_mask(handle, bytes, Native.Size(length)));
            }
        }

        /// <summary>For advice: how many more balls fit on each track. An empty list means that none can overflow.</summary>
        public void SetRoom(IReadOnlyList<int> room)
        {
            lock (handle) { UIntPtr length = StageCounts(room, "a room"); Check(Native.zuma_set_room(handle, counts, length)); }
        }

        /// <summary>For advice: the weight of each color that may come. With none, the colors on the chain come evenly.</summary>
        public void SetOdds(IReadOnlyList<int> odds)
        {
            lock (handle) { UIntPtr length = StageCounts(odds, "a weight"); Check(Native.zuma_set_odds(handle, counts, length)); }
        }

        public Report Solve() { lock (handle) { Start(); return Step(); } }
        public Report Advise() { lock (handle) { Start(TaskKind.Advise); return Step(); } }

        public void Start(TaskKind task = TaskKind.Solve)
        {
            lock (handle)
            {
                Check(Native.zuma_start(handle, task));
                taskWork = 0;
            }
        }

        public void StartGenerating(Recipe recipe)
        {
            if (recipe == null) throw new ArgumentNullException(nameof(recipe));
            int[] values = { recipe.Version, recipe.Count, recipe.Length, recipe.Colors, recipe.MatchLength, recipe.MinPar, recipe.MaxPar, recipe.Slack, recipe.LongestRun,
                recipe.MaxLength, recipe.MaxSingles, recipe.Window };
            string[] names = { "Version", "Count", "Length", "Colors", "MatchLength", "MinPar", "MaxPar", "Slack", "LongestRun",
                "MaxLength", "MaxSingles", "Window" };
            for (int i = 0; i < values.Length; i++) Native.Fit(values[i], names[i]);
            lock (handle)
            {
                Check(Native.zuma_start_generating(handle, recipe));
                taskWork = 0;
                this.recipe = recipe.Copy();
            }
        }

        /// <summary>Advances the task by about `work` units or `micros` microseconds. 0 means no such allowance.</summary>
        public Report Step(long work = 0, long micros = 0)
        {
            Native.Fit(work, nameof(work));
            Native.Fit(micros, nameof(micros));
            lock (handle)
            {
                long firstWork = taskWork, began = Stopwatch.GetTimestamp();
                long workLeft = work, microsLeft = micros == 0 ? SliceMicros : micros;
                while (true)
                {
                    Status status = Native.zuma_step(handle, workLeft, Math.Min(microsLeft, SliceMicros), ref report);
                    taskWork = report.Work;
                    handle.NoteWork(taskWork);
                    Check(status);
                    if (work != 0) workLeft = work - (taskWork - firstWork);
                    if (micros != 0) microsLeft = micros - (long)Math.Ceiling((Stopwatch.GetTimestamp() - began) * 1e6 / Stopwatch.Frequency);
                    if (report.Stop != Stop.Paused || (work != 0 && workLeft <= 0) || microsLeft <= 0) return report;
                }
            }
        }

        /// <summary>Stops the step that is running, or else the next one. Harmless after Dispose.</summary>
        public void Cancel()
        {
            try { if (!handle.IsClosed) Native.zuma_cancel(handle); }
            catch (ObjectDisposedException) { /* Another thread disposed of it: nothing is left to stop. */ }
        }

        /// <summary>Drops the task and its results, and gives back the memory kept for reuse.</summary>
        public void Trim() { lock (handle) Check(Native.zuma_trim(handle)); }

        public Shot[] Plan() => Fetch((Shot[] plan, UIntPtr room, out UIntPtr length) => Native.zuma_get_plan(handle, plan, room, out length));
        public MoveValue[] Moves() => Fetch((MoveValue[] moves, UIntPtr room, out UIntPtr length) => Native.zuma_get_moves(handle, moves, room, out length));
        public MoveScore[] Scores() => Fetch((MoveScore[] scores, UIntPtr room, out UIntPtr length) => Native.zuma_get_scores(handle, scores, room, out length));

        /// <summary>The levels generated so far. A ramp keeps them in order of difficulty, so read it when the run has ended.</summary>
        public Level[] Levels()
        {
            var levels = new List<Level>();
            lock (handle)
                while (true)
                {
                    var hand = new int[MaxColors];
                    Status status = Native.zuma_get_level(handle, Native.Size(levels.Count), out int par,
                        bytes, Native.Size(bytes.Length), out UIntPtr balls, hand, Native.Size(MaxColors), out _);
                    if (status == Status.OutOfOrder) return levels.ToArray();
                    Check(status);
                    byte[] queue = Fetch((byte[] items, UIntPtr room, out UIntPtr length) =>
                        Native.zuma_get_level_queue(handle, Native.Size(levels.Count), items, room, out length));
                    levels.Add(new Level(new List<byte>(new ArraySegment<byte>(bytes, 0, (int)balls)), hand, par, new List<byte>(queue), recipe));
                }
        }

        /// <summary>Applies a shot to `chain` in place, and returns what happened.</summary>
        public ShotEvent[] ApplyShot(List<byte> chain, Shot shot)
        {
            lock (handle)
            {
                UIntPtr balls = Stage(chain, ref bytes);
                var events = new ShotEvent[(int)balls / 3 + 2];
                Check(Native.zuma_apply_shot(handle, ref shot, bytes, Native.Size(bytes.Length), ref balls, events, Native.Size(events.Length), out UIntPtr length));
                Array.Resize(ref events, (int)length);
                chain.Clear();
                for (int i = 0; i < (int)balls; i++) chain.Add(bytes[i]);
                return events;
            }
        }

        /// <summary>Cancels a step that another thread is running, waits for it, and frees the solver.</summary>
        public void Dispose()
        {
            // A thread that steps in a loop may use up one cancel and take the lock again.
            do Cancel(); while (!Monitor.TryEnter(handle, 1));
            try { handle.Dispose(); } finally { Monitor.Exit(handle); }
        }

        delegate Status Filler<T>(T[] items, UIntPtr room, out UIntPtr length);

        // Calls a function that ends with an output array: once for the length, and once for the items.
        T[] Fetch<T>(Filler<T> fill)
        {
            lock (handle)
            {
                Status status = fill(Array.Empty<T>(), UIntPtr.Zero, out UIntPtr length);
                if (status != Status.ShortBuffer) Check(status);
                var items = new T[(int)length + 1]; // Text needs room for its NUL.
                Check(fill(items, Native.Size(items.Length), out length));
                Array.Resize(ref items, (int)length);
                return items;
            }
        }

        void Check(Status status)
        {
            if (status == Status.Ok) return;
            string message = Marshal.PtrToStringAnsi(Native.zuma_message(handle)) ?? "";
            GC.KeepAlive(handle); // The message lies inside the solver.
            throw new ZumaException(status, message);
        }

        UIntPtr StageCounts(IReadOnlyList<int> numbers, string name)
        {
            UIntPtr length = Stage(numbers, ref counts);
            for (int i = 0; i < (int)length; i++) Native.Fit(counts[i], name);
            return length;
        }

        // Makes room for the items and one more, which a shot may add.
        static int Reserve<TItem, T>(IReadOnlyList<TItem> items, ref T[] buffer)
        {
            int length = (items ?? throw new ArgumentNullException(nameof(items))).Count;
            if (buffer.Length <= length) buffer = new T[length + 1];
            return length;
        }

        static UIntPtr Stage<T>(IReadOnlyList<T> items, ref T[] buffer)
        {
            int length = Reserve(items, ref buffer);
            for (int i = 0; i < length; i++) buffer[i] = items[i];
            return Native.Size(length);
        }

        static byte[] Terminated(string text)
        {
            int nul = (text ?? throw new ArgumentNullException(nameof(text))).IndexOf('\0');
            if (nul >= 0) throw new ZumaException(Status.BadText, $"the text holds a NUL (at position {nul})");
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        static T Once<T>(Func<Solver, T> use) { using (var solver = new Solver(mayCollect: false)) return use(solver); }
    }

    // The runtime keeps it alive during each call that takes it.
    sealed class SolverHandle : SafeHandle
    {
        // The collector cannot see the memory inside a solver, and the library does not say how much that is. These are
        // about what an idle one and a large task take.
        const long IdleBytes = 32 << 10, BytesPerWork = 2;
        // A collection takes time in proportion to the managed heap, so it waits for at least as many bytes.
        const long LeastBytes = 16 << 20;
        static long unseenBytes; // What solvers have gained since the last collection here.
        long bytes;

        public SolverHandle() : base(IntPtr.Zero, true)
        {
            Native.Expect(Native.zuma_solver_new(out handle));
            NoteWork(0);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        // A solver keeps the memory of its largest task.
        internal void NoteWork(long work)
        {
            long gained = Math.Max(0, IdleBytes + BytesPerWork * work - bytes);
            bytes += gained;
            Interlocked.Add(ref unseenBytes, gained);
        }

        // Collects if solvers have piled up. GC.AddMemoryPressure is meant for this, but Mono ignores it.
        internal static void RelievePressure()
        {
            long unseen = Interlocked.Read(ref unseenBytes);
            if (unseen < LeastBytes || unseen < GC.GetTotalMemory(false)) return;
            Interlocked.Exchange(ref unseenBytes, 0);
            GC.Collect();
        }

        protected override bool ReleaseHandle()
        {
            Native.zuma_solver_free(handle);
            if (Interlocked.Add(ref unseenBytes, -bytes) < 0) Interlocked.Exchange(ref unseenBytes, 0);
            return true;
        }
    }

    // Points the runtime at a file. An import is bound on its first call, and two copies must never share a solver.
    static class ZumaLoader
    {
        static bool used;

        internal static void NoteUse() => used = true;

        // Mono binds an import as it compiles the caller, which must not be the method that is about to call Load.
        [MethodImpl(MethodImplOptions.NoInlining)]
        internal static int Version() { int version = Native.zuma_version(); NoteUse(); return version; }

#if ZUMA_LINKED_IN || UNITY_5_3_OR_NEWER
        internal static void Load(string path) { }
#else
        static string loaded = "";

        internal static void Load(string path)
        {
            path = System.IO.Path.GetFullPath(path);
            lock (typeof(ZumaLoader))
            {
                if (path == loaded) return;
                if (!System.IO.File.Exists(path)) throw new DllNotFoundException($"zuma: there is no library at {path}");
                if (used || !Bind(path))
                    throw new ZumaException(Status.OutOfOrder, $"cannot use {path}: the runtime has already found the library by itself or by another path");
                loaded = path;
                NoteUse();
            }
        }

#if NETCOREAPP3_0_OR_GREATER
        // An assembly can have only one DllImportResolver, which is left to the game. The runtime raises this event only
        // when it finds no copy by itself, so the address of a static text tells which one it took.
        static bool Bind(string path)
        {
            IntPtr library = NativeLibrary.Load(path);
            var statusText = Marshal.GetDelegateForFunctionPointer<StatusText>(NativeLibrary.GetExport(library, "zuma_status_text"));
            var context = System.Runtime.Loader.AssemblyLoadContext.GetLoadContext(typeof(ZumaLoader).Assembly)
                ?? System.Runtime.Loader.AssemblyLoadContext.Default;
            Func<Assembly, string, IntPtr> resolve = (assembly, name) => name == Native.Library ? library : IntPtr.Zero;
            // A handler that stayed would keep an editor from unloading the game, so every import is bound now.
            context.ResolvingUnmanagedDll += resolve;
            try { foreach (MethodInfo method in typeof(Native).GetTypeInfo().DeclaredMethods) Marshal.Prelink(method); }
            finally { context.ResolvingUnmanagedDll -= resolve; }
            return Native.zuma_status_text(Status.Ok) == statusText(Status.Ok);
        }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)] delegate IntPtr StatusText(Status status);
#else
        static bool Bind(string path)
        {
            mono_dllmap_insert(IntPtr.Zero, Native.Library, null, path, null);
            Version(); // A file that is not the library fails here.
            return true;
        }

        [DllImport("__Internal", CallingConvention = CallingConvention.Cdecl)]
        static extern void mono_dllmap_insert(IntPtr assembly, string library, string function, string toLibrary, string toFunction);
#endif
#endif
    }

    // Every argument is blittable, and there are no callbacks, as ahead-of-time compilers need.
    static class Native
    {
#if ZUMA_LINKED_IN
        internal const string Library = "__Internal";
#else
        internal const string Library = "zuma";
#endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;

        internal static UIntPtr Size(int length) => (UIntPtr)(uint)length;
        internal static int? Known(int value) => value < 0 ? (int?)null : value;

        // Refuses a number that would wrap on its way into an unsigned field.
        internal static long Fit(long value, string name, long max = long.MaxValue, Status status = Status.BadOption) =>
            value >= 0 && value <= max ? value : throw new ZumaException(status, $"{name} is {value}, which is out of range");

        internal static void Expect(Status status)
        {
            ZumaLoader.NoteUse(); // Each object's first call ends here.
            if (status != Status.Ok) throw new ZumaException(status, Marshal.PtrToStringAnsi(zuma_status_text(status)) ?? "");
        }

        [DllImport(Library, CallingConvention = Cdecl)] internal static extern int zuma_version();
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern IntPtr zuma_status_text(Status status);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_options_init([In, Out] Options options, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_report_init(ref Report report, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_recipe_init([In, Out] Recipe recipe, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_solver_new(out IntPtr solver);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern void zuma_solver_free(IntPtr solver);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern IntPtr zuma_message(SolverHandle solver);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_cancel(SolverHandle solver);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_trim(SolverHandle solver);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_set_options(SolverHandle solver, Options options);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_set_chain(SolverHandle solver, byte[] chain, UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_set_hand(SolverHandle solver, int[] counts, UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_set_queue(SolverHandle solver, byte[] queue, UIntPtr length, int window, int discard);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_set_mask(SolverHandle solver, byte[] mask, UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_set_room(SolverHandle solver, int[] room, UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_set_odds(SolverHandle solver, int[] odds, UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_solve(SolverHandle solver, ref Report report);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_start(SolverHandle solver, TaskKind task);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_start_generating(SolverHandle solver, Recipe recipe);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_step(SolverHandle solver, long work, long micros, ref Report report);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_get_plan(SolverHandle solver, [Out] Shot[] plan, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_get_moves(SolverHandle solver, [Out] MoveValue[] moves, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_get_scores(SolverHandle solver, [Out] MoveScore[] scores, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_get_level(SolverHandle solver, UIntPtr index, out int par,
            [Out] byte[] chain, UIntPtr chainCapacity, out UIntPtr chainLength, [In, Out] int[] counts, UIntPtr countsCapacity, out UIntPtr countsLength);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_get_level_queue(SolverHandle solver, UIntPtr index, [Out] byte[] queue, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_apply_shot(SolverHandle solver, ref Shot shot,
            [In, Out] byte[] chain, UIntPtr chainCapacity, ref UIntPtr chainLength, [Out] ShotEvent[] events, UIntPtr eventsCapacity, out UIntPtr eventsLength);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_parse_balls(SolverHandle solver, byte[] text, [Out] byte[] balls, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_parse_hand(SolverHandle solver, byte[] text, [In, Out] int[] counts, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_format_balls(SolverHandle solver, byte[] balls, UIntPtr ballsLength, [Out] byte[] text, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] internal static extern Status zuma_format_hand(SolverHandle solver, int[] counts, UIntPtr countsLength, [Out] byte[] text, UIntPtr capacity, out UIntPtr length);
    }
}
