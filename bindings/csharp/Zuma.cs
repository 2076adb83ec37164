// Zuma.cs: the C# binding of zuma-solver. It needs C# 7 and the native library, and no unsafe code.
//
//     Zuma.Solver.Solve("RRWWRRBBRR", "WB").Shots == 2
//
// Each name stands for the one in zuma.h, which is the reference. TaskKind, ShotEvent and FieldView are
// longer, to keep clear of System.Threading.Tasks.Task, UnityEngine.Event and the View of UI toolkits.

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
    /// <summary>A refused call. The message names the cause and the place.</summary>
    public sealed class ZumaException : Exception
    {
        internal ZumaException(Status status, string message) : base(message) { Status = status; }
        public Status Status { get; }
    }

    public partial struct Shot
    {
        public override string ToString() => $"color {Color} "
            + (Slot == Solver.Discard ? "discarded" : Color == Solver.Blast || Color == Solver.Sweep ? $"at index {Slot}" : $"into slot {Slot}")
            + (WindowIndex == 0 ? "" : $", from index {WindowIndex} of the window");
    }

    /// <summary>The report of a one-call solve, with its plan.</summary>
    public sealed class Solution : ReportBase
    {
        internal Solution(Report report, Shot[] plan) : base(report) { Plan = plan; }
        public Shot[] Plan { get; }
    }

    /// <summary>The report of one-call advice, with its scores.</summary>
    public sealed class Advice : ReportBase
    {
        internal Advice(Report report, MoveScore[] scores) : base(report) { Scores = scores; }
        public MoveScore[] Scores { get; }
    }

    /// <summary>A generated level, or one of a pack, with its rules.</summary>
    public sealed class Level
    {
        public List<byte> Chain { get; set; } = new List<byte>();
        /// <summary>The count of each ball, as Solver.ParseHand gives it.</summary>
        public int[] Hand { get; set; } = new int[Solver.MaxColors];
        /// <summary>A generated level's is proven. One from a pack is only stated, and is -1 if the pack states none.</summary>
        public int Par { get; set; } = -1;
        /// <summary>If the level has a window, the balls of Hand in order. Otherwise it is empty.</summary>
        public List<byte> Queue { get; set; } = new List<byte>();
        public int MatchLength { get; set; } = 3;
        /// <summary>The window of Queue, or 0 for a hand.</summary>
        public int Window { get; set; }
        public bool Discard { get; set; }
        public Cascade Cascade { get; set; }
        public int Radius { get; set; } = 3;
        /// <summary>As SetMask takes it.</summary>
        public bool[] Mask { get; set; } = Array.Empty<bool>();
        /// <summary>As SetRoom takes it.</summary>
        public int[] Room { get; set; } = Array.Empty<int>();
        /// <summary>As SetFeed takes it.</summary>
        public Feed[] Feed { get; set; } = Array.Empty<Feed>();
        public string Name { get; set; } = "";
        /// <summary>In the pack that it was read from, from 1 up.</summary>
        public int Line { get; internal set; }
        /// <summary>The text of its cell in each column that the library does not read, by title.</summary>
        public Dictionary<string, string> Others { get; } = new Dictionary<string, string>();
    }

    /// <summary>What is wrong with a pack. Lines and columns count from 1.</summary>
    public sealed class Problem
    {
        readonly PackProblem place;

        internal Problem(PackProblem place, string message)
        {
            this.place = place;
            Message = message;
        }

        public int Line => place.Line;
        /// <summary>The cell at fault, or null for the whole line.</summary>
        public int? Column => place.Column;
        /// <summary>Whether it may have kept a level out of the pack. Otherwise it is a warning, which changes no level.</summary>
        public bool IsError => place.IsError;
        public string Message { get; }
    }

    /// <summary>The levels of a pack that are beyond doubt, and its problems.</summary>
    public sealed class Pack
    {
        internal Pack() { }
        public List<Level> Levels { get; } = new List<Level>();
        public List<Problem> Problems { get; } = new List<Problem>();
    }

    /// <summary>The position that a task has made of a field, as SetChain, SetMask and SetRoom take it.</summary>
    public struct FieldView
    {
        internal FieldView(List<byte> chain, bool[] mask, int[] room)
        {
            Chain = chain;
            Mask = mask;
            Room = room;
        }

        /// <summary>The chain as it is about to be. Each track has the ball nearest to its hole first.</summary>
        public List<byte> Chain { get; }
        /// <summary>For each slot, whether a shot can reach it.</summary>
        public bool[] Mask { get; }
        /// <summary>For each track, how many more balls fit.</summary>
        public int[] Room { get; }
    }

    /// <summary>
    /// A reusable solver: options, a position, and at most one task. Calls from several threads take
    /// turns, except Cancel and Dispose, which stop a running step.
    /// </summary>
    public sealed partial class Solver : IDisposable
    {
        // Unity's script reload waits for every call into the library, so a long step is made of calls this long.
        const long SliceMicros = 20000;

        readonly SolverHandle handle = new SolverHandle();
        // Reused for every input, so that setting a position makes no garbage.
        byte[] bytes = new byte[MaxSolveBalls + 1];
        int[] counts = new int[MaxKinds + 1];
        TrackBall[] trackBalls = Array.Empty<TrackBall>();
        FlyingBall[] flyingBalls = Array.Empty<FlyingBall>();
        Feed[] feeds = Array.Empty<Feed>();
        Report report = Report.Initial();
        long taskWork; // Of the task so far. The report may still be that of an earlier one.
        Options options = new Options();
        Recipe recipe = new Recipe(); // Of the levels that it holds.

        public Solver() : this(mayCollect: true) { }
        public Solver(Options options) : this() { SetOptions(options); }
        Solver(bool mayCollect) { if (mayCollect) SolverHandle.RelievePressure(); }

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
        public static Advice Advise(string chain, string queue, Options options) => Advise(ParseBalls(chain), ParseQueue(queue), options);
        public static Advice Advise(IReadOnlyList<byte> chain, IReadOnlyList<byte> queue) => Advise(chain, queue, new Options());

        public static Advice Advise(IReadOnlyList<byte> chain, IReadOnlyList<byte> queue, Options options) => Once(solver =>
        {
            solver.SetOptions(options);
            solver.SetChain(chain);
            solver.SetQueue(queue, window: 2);
            return new Advice(solver.Advise(), solver.Scores());
        });

        /// <summary>Reads a chain, in which "R!" is a red with a bomb.</summary>
        public static List<byte> ParseBalls(string text) => Once(solver => new List<byte>(solver.Fetch(
            (SolverHandle it, byte[] balls, UIntPtr room, ref UIntPtr length) => Native.zuma_parse_balls(it, Terminated(text), balls, room, ref length))));

        /// <summary>Reads a queue, in which "R!" is a red and a blast.</summary>
        public static List<byte> ParseQueue(string text) => Once(solver => new List<byte>(solver.Fetch(
            (SolverHandle it, byte[] balls, UIntPtr room, ref UIntPtr length) => Native.zuma_parse_queue(it, Terminated(text), balls, room, ref length))));

        /// <summary>The count of each ball, by its number: MaxColors counts, or MaxKinds if there is a special ball.</summary>
        public static int[] ParseHand(string text) => Once(solver =>
        {
            UIntPtr length = UIntPtr.Zero;
            solver.Check(Native.zuma_parse_hand(solver.handle, Terminated(text), solver.counts, Native.Size(MaxKinds), ref length));
            return HandOf(solver.counts, length);
        });

        static int[] HandOf(int[] counts, UIntPtr length)
        {
            var hand = new int[(int)length > MaxColors ? MaxKinds : MaxColors];
            Array.Copy(counts, hand, (int)length);
            return hand;
        }

        public static string FormatBalls(IReadOnlyList<byte> balls) => Once(solver =>
        {
            UIntPtr count = Stage(balls, ref solver.bytes);
            return Encoding.ASCII.GetString(solver.Fetch((SolverHandle it, byte[] text, UIntPtr room, ref UIntPtr length) =>
                Native.zuma_format_balls(it, solver.bytes, count, text, room, ref length)));
        });

        public static string FormatHand(IReadOnlyList<int> hand) => Once(solver =>
        {
            UIntPtr count = solver.StageCounts(hand, "a count");
            return Encoding.ASCII.GetString(solver.Fetch((SolverHandle it, byte[] text, UIntPtr room, ref UIntPtr length) =>
                Native.zuma_format_hand(it, solver.counts, count, text, room, ref length)));
        });

        /// <summary>The limits apply from the next step on, so raising one lets a stopped task go on.</summary>
        public void SetOptions(Options options)
        {
            if (options == null) throw new ArgumentNullException(nameof(options));
            Options copy = options.CheckedCopy();
            lock (handle)
            {
                Check(Native.zuma_set_options(handle, copy));
                this.options = copy;
            }
        }

        /// <summary>Sets the chain, in place of any field, for tasks started later, and removes the mask, the room and the feed.</summary>
        public void SetChain(IReadOnlyList<byte> chain)
        {
            lock (handle) { UIntPtr length = Stage(chain, ref bytes); Check(Native.zuma_set_chain(handle, bytes, length)); }
        }

        /// <summary>Sets the path of each track, from its entrance to its hole, for every later SetField.</summary>
        public void SetPaths(IReadOnlyList<PathPoint> points)
        {
            PathPoint[] copy = Array.Empty<PathPoint>();
            UIntPtr length = Stage(points, ref copy);
            lock (handle) Check(Native.zuma_set_paths(handle, copy, length));
        }

        /// <summary>Sets what the game has at this moment, in place of a chain, and removes the mask, the room and the feed.</summary>
        public void SetField(Shooter shooter, IReadOnlyList<TrackBall> balls) => SetField(shooter, balls, Array.Empty<FlyingBall>());

        /// <summary>The same, with the balls that have been shot and have not landed.</summary>
        public void SetField(Shooter shooter, IReadOnlyList<TrackBall> balls, IReadOnlyList<FlyingBall> flying)
        {
            if (shooter == null) throw new ArgumentNullException(nameof(shooter));
            lock (handle)
            {
                UIntPtr ballsLength = Stage(balls, ref trackBalls), flyingLength = Stage(flying, ref flyingBalls);
                Check(Native.zuma_set_field(handle, shooter.Checked(), trackBalls, ballsLength, flyingBalls, flyingLength));
            }
        }

        /// <summary>Sets the count of each color and special ball, by its number.</summary>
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
        public void SetQueue(string queue, int window = 1, bool discard = false) => SetQueue(ParseQueue(queue), window, discard);

        /// <summary>Sets a level's chain, its hand or its queue, and all its rules. The other options stay.</summary>
        public void SetLevel(Level level)
        {
            // A bad level is refused there, before it can change half of this position.
            using (var trial = new Solver(mayCollect: false)) trial.Take(level);
            lock (handle) Take(level);
        }

        void Take(Level level)
        {
            if (level == null) throw new ArgumentNullException(nameof(level));
            SetChain(level.Chain);
            if (level.Window != 0 || level.Discard || level.Queue.Count > 0) SetQueue(level.Queue, level.Window, level.Discard);
            else SetHand(level.Hand);
            Options changed = options.CheckedCopy();
            changed.MatchLength = level.MatchLength;
            changed.Cascade = level.Cascade;
            changed.Radius = level.Radius;
            SetOptions(changed);
            SetMask(level.Mask);
            SetRoom(level.Room);
            SetFeed(level.Feed);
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

        /// <summary>For advice: the weight of each ball that may come. If no color has one, those of special balls are per cent, and the colors on the chain come evenly.</summary>
        public void SetOdds(IReadOnlyList<int> odds)
        {
            lock (handle) { UIntPtr length = StageCounts(odds, "a weight"); Check(Native.zuma_set_odds(handle, counts, length)); }
        }

        /// <summary>For advice: how balls join each track. An empty list tells nothing.</summary>
        public void SetFeed(IReadOnlyList<Feed> feed)
        {
            lock (handle) { UIntPtr length = Stage(feed, ref feeds); Check(Native.zuma_set_feed(handle, feeds, length)); }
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
            Recipe copy = recipe.CheckedCopy();
            lock (handle)
            {
                Check(Native.zuma_start_generating(handle, copy));
                taskWork = 0;
                this.recipe = copy;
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

        public Shot[] Plan() => Fetch<Shot>(Native.zuma_get_plan);
        public MoveValue[] Moves() => Fetch<MoveValue>(Native.zuma_get_moves);
        public MoveScore[] Scores() => Fetch<MoveScore>(Native.zuma_get_scores);

        /// <summary>The aim for each slot of the view that can be reached, and then one that leaves the field, if any does.</summary>
        public Aim[] Aims() => Fetch<Aim>(Native.zuma_get_aims);

        /// <summary>What the task has made of its field, or null until it has got that far.</summary>
        public FieldView? View()
        {
            lock (handle)
            {
                UIntPtr balls = UIntPtr.Zero, slots = UIntPtr.Zero, tracks = UIntPtr.Zero, most = Native.Size(bytes.Length);
                Status status = Native.zuma_get_view(handle, bytes, most, ref balls,
                    Array.Empty<byte>(), UIntPtr.Zero, ref slots, Array.Empty<int>(), UIntPtr.Zero, ref tracks);
                if (status != Status.ShortBuffer) Check(status);
                if (slots == UIntPtr.Zero) return null;
                var mask = new byte[(int)slots];
                var room = new int[(int)tracks];
                Check(Native.zuma_get_view(handle, bytes, most, ref balls, mask, slots, ref slots, room, tracks, ref tracks));
                var chain = new List<byte>(new ArraySegment<byte>(bytes, 0, (int)balls));
                return new FieldView(chain, Array.ConvertAll(mask, reaches => reaches != 0), room);
            }
        }

        /// <summary>The levels generated so far. A ramp keeps them in order of difficulty, so read it when the run has ended.</summary>
        public Level[] Levels()
        {
            var levels = new List<Level>();
            lock (handle)
                while (true)
                {
                    int par = 0;
                    UIntPtr balls = UIntPtr.Zero, colors = UIntPtr.Zero;
                    Status status = Native.zuma_get_level(handle, Native.Size(levels.Count), ref par,
                        bytes, Native.Size(bytes.Length), ref balls, counts, Native.Size(MaxKinds), ref colors);
                    if (status == Status.OutOfOrder) return levels.ToArray();
                    Check(status);
                    byte[] queue = Fetch((SolverHandle it, byte[] items, UIntPtr room, ref UIntPtr length) =>
                        Native.zuma_get_level_queue(it, Native.Size(levels.Count), items, room, ref length));
                    levels.Add(new Level
                    {
                        Chain = new List<byte>(new ArraySegment<byte>(bytes, 0, (int)balls)),
                        Hand = HandOf(counts, colors),
                        Par = par,
                        Queue = new List<byte>(queue),
                        MatchLength = recipe.MatchLength,
                        Window = recipe.Window,
                        Discard = recipe.Discard,
                        Cascade = recipe.Cascade,
                        Radius = recipe.Radius,
                    });
                }
        }

        /// <summary>
        /// Makes a shot in the solver's own position, hand or queue included, and returns what happened.
        /// It ends the task, and later ones start with the plan and the bound that still hold.
        /// </summary>
        public ShotEvent[] PlayShot(Shot shot) => Fetch((SolverHandle it, ShotEvent[] items, UIntPtr room, ref UIntPtr length) =>
            Native.zuma_play_shot(it, ref shot, items, room, ref length));

        /// <summary>Applies a shot to `chain` in place, and returns what happened.</summary>
        public ShotEvent[] ApplyShot(List<byte> chain, Shot shot)
        {
            lock (handle)
            {
                UIntPtr balls = Stage(chain, ref bytes), length = UIntPtr.Zero;
                var events = new ShotEvent[(int)balls + 1];
                Check(Native.zuma_apply_shot(handle, ref shot, bytes, Native.Size(bytes.Length), ref balls, events, Native.Size(events.Length), ref length));
                Array.Resize(ref events, (int)length);
                Refill(chain, balls);
                return events;
            }
        }

        /// <summary>Closes gaps in `chain` with no shot, as ApplyShot changes it. Each gap is the slot at which its balls now meet.</summary>
        public ShotEvent[] CloseGaps(List<byte> chain, IReadOnlyList<int> gaps)
        {
            lock (handle)
            {
                UIntPtr balls = Stage(chain, ref bytes), slots = StageCounts(gaps, "a gap", Status.BadSlot), length = UIntPtr.Zero;
                var events = new ShotEvent[(int)balls];
                Check(Native.zuma_close_gaps(handle, counts, slots, bytes, Native.Size(bytes.Length), ref balls, events, Native.Size(events.Length), ref length));
                Array.Resize(ref events, (int)length);
                Refill(chain, balls);
                return events;
            }
        }

        void Refill(List<byte> chain, UIntPtr balls)
        {
            chain.Clear();
            for (int i = 0; i < (int)balls; i++) chain.Add(bytes[i]);
        }

        /// <summary>Cancels a step that another thread is running, waits for it, and frees the solver.</summary>
        public void Dispose()
        {
            // A thread that steps in a loop may use up one cancel and take the lock again.
            do Cancel(); while (!Monitor.TryEnter(handle, 1));
            try { handle.Dispose(); } finally { Monitor.Exit(handle); }
        }

        delegate Status Filler<T>(SolverHandle solver, T[] items, UIntPtr room, ref UIntPtr length);

        // Calls a function that ends with an output array: once for the length, and once for the items.
        T[] Fetch<T>(Filler<T> fill)
        {
            lock (handle)
            {
                UIntPtr length = UIntPtr.Zero;
                Status status = fill(handle, Array.Empty<T>(), UIntPtr.Zero, ref length);
                if (status != Status.ShortBuffer)
                {
                    Check(status);
                    return Array.Empty<T>(); // A shot with no events has been made already.
                }
                var items = new T[(int)length + 1]; // Text needs room for its NUL.
                Check(fill(handle, items, Native.Size(items.Length), ref length));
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

        UIntPtr StageCounts(IReadOnlyList<int> numbers, string name, Status status = Status.BadOption)
        {
            UIntPtr length = Stage(numbers, ref counts);
            for (int i = 0; i < (int)length; i++) Native.Fit(counts[i], name, status: status);
            return length;
        }

        // Makes room for the items and one more, which a shot may add. It doubles, since a chain grows ball by ball.
        static int Reserve<TItem, T>(IReadOnlyList<TItem> items, ref T[] buffer)
        {
            int length = (items ?? throw new ArgumentNullException(nameof(items))).Count;
            if (buffer.Length <= length) buffer = new T[Math.Max(length + 1, 2 * buffer.Length)];
            return length;
        }

        static UIntPtr Stage<T>(IReadOnlyList<T> items, ref T[] buffer)
        {
            int length = Reserve(items, ref buffer);
            if (items is List<T> list) list.CopyTo(0, buffer, 0, length);
            else if (items is T[] array) Array.Copy(array, buffer, length);
            else for (int i = 0; i < length; i++) buffer[i] = items[i];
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

    // Packs, which the library reads and writes on a spare solver.
    public sealed partial class Solver
    {
        /// <summary>Reads a pack. A row that is wrong or in doubt is left out, and has a problem.</summary>
        public static Pack ReadPack(string text) => ReadPack(Encoding.UTF8.GetBytes(text ?? throw new ArgumentNullException(nameof(text))));

        /// <summary>The same from a file's bytes in UTF-8. A row that does not decode is an error, where File.ReadAllText would garble it.</summary>
        public static Pack ReadPack(byte[] text) => OnceForPack(solver =>
        {
            if (text == null) throw new ArgumentNullException(nameof(text));
            solver.Check(Native.zuma_read_pack(solver.handle, text, Native.Size(text.Length)));
            var pack = new Pack();
            foreach (PackLevel numbers in solver.Fetch<PackLevel>(Native.zuma_get_pack_levels))
                pack.Levels.Add(solver.LevelOfPack(Native.Size(pack.Levels.Count), numbers));
            foreach (PackProblem place in solver.Fetch<PackProblem>(Native.zuma_get_pack_problems))
                pack.Problems.Add(new Problem(place, Utf8(solver.FetchAt<byte>(Native.zuma_get_pack_message, Native.Size(pack.Problems.Count)))));
            return pack;
        });

        /// <summary>The levels as CSV, to be saved in UTF-8.</summary>
        public static string WritePack(IReadOnlyList<Level> levels) => OnceForPack(solver =>
        {
            if (levels == null) throw new ArgumentNullException(nameof(levels));
            for (int i = 0; i < levels.Count; i++)
            {
                try { solver.AddToPack(levels[i]); }
                catch (ZumaException error) { throw new ZumaException(error.Status, $"{error.Message} (at position {i})"); }
            }
            return Utf8(solver.Fetch<byte>(Native.zuma_write_pack));
        });

        /// <summary>Text that two levels share just if they are the same but for a mirror and the names of their colors.</summary>
        public static string Canonical(Level level) => Once(solver =>
        {
            solver.Take(level);
            return Utf8(solver.Fetch<byte>(Native.zuma_get_canonical));
        });

        Level LevelOfPack(UIntPtr index, PackLevel numbers)
        {
            Func<string, string> cell = title => Utf8(Fetch((SolverHandle it, byte[] text, UIntPtr room, ref UIntPtr length) =>
                Native.zuma_get_pack_cell(it, index, Terminated(title), text, room, ref length)));
            var level = new Level
            {
                Chain = ParseBalls(cell("chain")),
                Hand = ParseHand(cell("hand")),
                Par = numbers.Par,
                Queue = numbers.Window > 0 ? ParseQueue(cell("hand")) : new List<byte>(),
                MatchLength = numbers.MatchLength,
                Window = numbers.Window,
                Discard = numbers.Discard,
                Cascade = numbers.Cascade,
                Radius = numbers.Radius,
                Mask = Array.ConvertAll(FetchAt<byte>(Native.zuma_get_pack_mask, index), reaches => reaches != 0),
                Room = FetchAt<int>(Native.zuma_get_pack_room, index),
                Feed = FetchAt<Feed>(Native.zuma_get_pack_feed, index),
                Name = cell("name"),
                Line = numbers.Line,
            };
            for (int other = 0; other < numbers.Others; other++)
            {
                string title = Utf8(Fetch((SolverHandle it, byte[] text, UIntPtr room, ref UIntPtr length) =>
                    Native.zuma_get_pack_title(it, index, Native.Size(other), text, room, ref length)));
                level.Others[title] = cell(title);
            }
            return level;
        }

        void AddToPack(Level level)
        {
            Take(level);
            Check(Native.zuma_add_pack_level(handle, Terminated(level.Name), level.Par));
            foreach (KeyValuePair<string, string> cell in level.Others)
                Check(Native.zuma_add_pack_cell(handle, Terminated(cell.Key), Terminated(cell.Value)));
        }

        delegate Status IndexedFiller<T>(SolverHandle solver, UIntPtr index, T[] items, UIntPtr room, ref UIntPtr length);

        T[] FetchAt<T>(IndexedFiller<T> fill, UIntPtr index) =>
            Fetch((SolverHandle it, T[] items, UIntPtr room, ref UIntPtr length) => fill(it, index, items, room, ref length));

        static string Utf8(byte[] text) => Encoding.UTF8.GetString(text);

        // A pack is no larger than what the program makes of it, so it needs no limit.
        static T OnceForPack<T>(Func<Solver, T> use) => Once(solver =>
        {
            solver.SetOptions(new Options { MemoryLimitBytes = 0 });
            return use(solver);
        });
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
            Native.Expect(Native.zuma_solver_new(ref handle));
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
    static partial class Native
    {
#if ZUMA_LINKED_IN
        internal const string Library = "__Internal";
#else
        internal const string Library = "zuma";
#endif

        internal static UIntPtr Size(int length) => (UIntPtr)(uint)length;

        // Refuses a number that would wrap on its way into an unsigned field.
        internal static long Fit(long value, string name, long max = long.MaxValue, Status status = Status.BadOption) =>
            value >= 0 && value <= max ? value : throw new ZumaException(status, $"{name} is {value}, which is out of range");

        internal static void Expect(Status status)
        {
            ZumaLoader.NoteUse(); // Each object's first call ends here.
            if (status != Status.Ok) throw new ZumaException(status, Marshal.PtrToStringAnsi(zuma_status_text(status)) ?? "");
        }
    }

    // Generated from zuma.h by bindings/tools/declarations.py. Do not edit.
    public enum Cascade
    {
        Joined = 0,
        Off = 1,
        Front = 2,
        Back = 3,
        Either = 4,
    }

    public enum Status
    {
        Ok = 0,
        Null = -2,
        BadText = -3,
        BadColor = -4,
        BadOption = -5,
        BadSlot = -6,
        BadStruct = -7,
        TooLarge = -8,
        OutOfOrder = -9,
        ShortBuffer = -10,
        OutOfMemory = -11,
        Unsettled = -12,
        UnmetRecipe = -13,
        Internal = -14,
        BadGeometry = -15,
    }

    public enum EventKind
    {
        Insert = 0,
        Pop = 1,
        Blast = 2,
        Sweep = 3,
    }

    public enum Goal
    {
        Clear = 0,
        BestEffort = 1,
    }

    public enum Grade
    {
        None = 0,
        Pop = 1,
        Beside = 2,
        Any = 3,
    }

    public enum Method
    {
        Auto = 0,
        Astar = 1,
        Bfs = 2,
    }

    public enum Outcome
    {
        Unknown = 0,
        Solved = 1,
        Optimal = 2,
        Impossible = 3,
    }

    public enum Special
    {
        None = 0,
        Wild = 1,
        Blast = 2,
        Sweep = 3,
    }

    public enum Stop
    {
        Done = 0,
        Paused = 1,
        WorkLimit = 2,
        TimeLimit = 3,
        MemoryLimit = 4,
        Cancelled = 5,
        OutOfMemory = 6,
    }

    public enum TaskKind
    {
        Solve = 0,
        Moves = 1,
        Grade = 2,
        Advise = 3,
        Measure = 4,
        View = 5,
    }

    public sealed partial class Solver
    {
        /// <summary>The number of colors. Colors 0 to 7 are written R Y B G W P O C.</summary>
        public const int MaxColors = 8;
        /// <summary>The most entries in a list of counts or of odds, which has one for each number up to Solver.Sweep.
        /// No ball has the number 8, so that entry must be 0.</summary>
        public const int MaxKinds = 12;
        /// <summary>The most balls in a chain to solve.</summary>
        public const int MaxSolveBalls = 1024;
        /// <summary>The most balls in any chain. A chain grows during play.</summary>
        public const int MaxChainBalls = 8192;
        /// <summary>The most balls in a hand, unlimited colors aside.</summary>
        public const int MaxHandBalls = 4096;
        /// <summary>The most balls in a queue.</summary>
        public const int MaxQueueBalls = 256;
        /// <summary>The most solutions that are counted. In a report it stands for "at least as many".</summary>
        public const int MaxSolutions = 1000;
        /// <summary>The most points of all paths together.</summary>
        public const int MaxPathPoints = 65536;
        /// <summary>The most flying balls of a field.</summary>
        public const int MaxFlyingBalls = 64;
        /// <summary>In a hand, the count of a color that never runs out. As a room or as the balls to come, no
        /// limit.</summary>
        public const int Unlimited = 2147483647;
        /// <summary>In a chain, the end of one track and the start of the next, written "/". It takes an index like a
        /// ball and counts toward the limits on length, so the slots on its two sides are the ends of two tracks. It
        /// never matches or pops, and a chain is cleared when only breaks are left.</summary>
        public const byte Break = 128;
        /// <summary>In a chain, what a bomb adds to the color of the ball that carries it. It is written "!" after the
        /// letter. When that ball is removed, so are those within the radius on its track.</summary>
        public const byte Bomb = 16;
        /// <summary>A special ball, written "?", for a chain, a hand or a queue. It matches every ball, and never takes
        /// a color.</summary>
        public const byte Wild = 9;
        /// <summary>A special ball, written "!", for a hand or a queue. It removes the ball that it hits, and those
        /// within the radius on its track.</summary>
        public const byte Blast = 10;
        /// <summary>A special ball, written "~", for a hand or a queue. It removes every ball of the color that it
        /// hits, on all tracks. It cannot hit a wild.</summary>
        public const byte Sweep = 11;
        /// <summary>The slot of a shot that throws its ball away.</summary>
        public const int Discard = -1;
    }

    /// <summary>The rules, the method and the limits. A limit of 0 means none.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public sealed class Options
    {
        int size;
        /// <summary>The shortest run that pops: 3, 4 or 5. Default 3.</summary>
        public int MatchLength;
        /// <summary>A Method value. Default Method.Auto.</summary>
        public Method Method;
        /// <summary>A Goal value. Default Goal.Clear.</summary>
        public Goal Goal;
        /// <summary>Work units for a whole task, of roughly a nanosecond each. Default 3,000,000,000.</summary>
        public long WorkLimit;
        /// <summary>Time that a task may spend inside steps while this is set. Default 0.</summary>
        public long TimeLimitMicros;
        /// <summary>Heap that the solver may hold. Default 256 MiB. A solver with no task holds up to 64 KiB whatever
        /// this says. Lowering it during a task stops growth, and the next task frees the excess. The copies of paths,
        /// a field and a feed count toward it, but are made even if they exceed it. A pack counts too, and is refused
        /// if it does not fit.</summary>
        public long MemoryLimitBytes;
        /// <summary>The work units that TaskKind.Advise plans to take. More gives better advice. The default, 0, stands
        /// for about a millisecond's worth.</summary>
        public long Effort;
        /// <summary>A Cascade value: what pops where balls meet across a gap. Default Cascade.Joined.</summary>
        public Cascade Cascade;
        /// <summary>The balls that a blast or a bomb removes on each side: 0 to 8. Default 3.</summary>
        public int Radius;

        public Options() { Native.Expect(Native.zuma_options_init(this, Native.Size(Marshal.SizeOf<Options>()))); }

        // Refuses a number that would wrap.
        internal Options Checked()
        {
            Native.Fit(MatchLength, nameof(MatchLength), int.MaxValue, Status.BadOption);
            Native.Fit(WorkLimit, nameof(WorkLimit), long.MaxValue, Status.BadOption);
            Native.Fit(TimeLimitMicros, nameof(TimeLimitMicros), long.MaxValue, Status.BadOption);
            Native.Fit(MemoryLimitBytes, nameof(MemoryLimitBytes), long.MaxValue, Status.BadOption);
            Native.Fit(Effort, nameof(Effort), long.MaxValue, Status.BadOption);
            Native.Fit(Radius, nameof(Radius), int.MaxValue, Status.BadOption);
            return this;
        }

        // One that the program cannot change.
        internal Options CheckedCopy() => ((Options)MemberwiseClone()).Checked();
    }

    /// <summary>One ball into one slot, or thrown away.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Shot : IEquatable<Shot>
    {
        /// <summary>The slot, counted from 0, which is before the first ball. The chain's length is after the last. Or
        /// Solver.Discard. For a blast or a sweep it is the index of the ball that is hit.</summary>
        public readonly int Slot;
        /// <summary>A color, or a special ball.</summary>
        public readonly byte Color;
        /// <summary>With a queue, which ball of the window to take, counted from 0. With a hand, 0. Default
        /// 0.</summary>
        public readonly byte WindowIndex;
        readonly ushort reserved;

        public Shot(int slot, int color, int windowIndex = 0) : this()
        {
            this.Slot = slot;
            this.Color = (byte)Native.Fit(color, nameof(color), byte.MaxValue, Status.BadColor);
            this.WindowIndex = (byte)Native.Fit(windowIndex, nameof(windowIndex), byte.MaxValue, Status.BadOption);
        }

        public bool Equals(Shot other) =>
            Slot == other.Slot
            && Color == other.Color
            && WindowIndex == other.WindowIndex;
    }

    /// <summary>How to make one shot on a field.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Aim
    {
        /// <summary>The slot of the view's chain that it goes into, counted from 0. Or Solver.Discard, for a shot that
        /// leaves the field. For a blast or a sweep it is the index of the ball that is hit.</summary>
        public readonly int Slot;
        readonly int ball;
        /// <summary>The ball that it hits, counted from 0 in the list that zuma_set_field was given, or null if that
        /// ball is still flying or it hits none.</summary>
        public int? Ball => ball > -1 ? ball : (int?)null;
        readonly int isInFront;
        /// <summary>True if it goes in on the side toward the hole, and otherwise false.</summary>
        public bool IsInFront => isInFront != 0;
        /// <summary>Where the shooter must be. Only one that slides has a choice.</summary>
        public readonly float X;
        public readonly float Y;
        /// <summary>The direction to fire in, of length 1.</summary>
        public readonly float Dx;
        public readonly float Dy;
        /// <summary>How far the shooter may be off to either side: in radians, or along its slide.</summary>
        public readonly float Tolerance;
        /// <summary>Where the shot's center is when it lands, or when it is past every path.</summary>
        public readonly float HitX;
        public readonly float HitY;
        /// <summary>How long after the moment that the field shows that is.</summary>
        public readonly float Time;
        readonly int reserved;
    }

    /// <summary>The state of a task after a step. Every claim in it is true, whatever stopped the step.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Report
    {
        readonly int size;
        /// <summary>A Stop value: why the step returned. Default Stop.Paused.</summary>
        public readonly Stop Stop;
        /// <summary>An Outcome value: what is known about the puzzle. Unknown while advising or generating.</summary>
        public readonly Outcome Outcome;
        readonly int shots;
        /// <summary>The length of the best plan so far, or null.</summary>
        public int? Shots => shots > -1 ? shots : (int?)null;
        /// <summary>A best plan has at least this many shots. 0 if the puzzle is impossible.</summary>
        public readonly int LowerBound;
        readonly int ballsLeft;
        /// <summary>The balls that the plan leaves, or null with no plan. Only best effort leaves any.</summary>
        public int? BallsLeft => ballsLeft > -1 ? ballsLeft : (int?)null;
        readonly Shot hint;
        /// <summary>The first shot of the plan, if `Shots` is at least 1, or the shot that advice prefers.</summary>
        public Shot? Hint => hasHint != 0 ? hint : (Shot?)null;
        /// <summary>The work units that the task has taken.</summary>
        public readonly long Work;
        /// <summary>TaskKind.Grade: a Grade value, as soon as it is known.</summary>
        public readonly Grade Grade;
        readonly int firstShots;
        /// <summary>TaskKind.Grade: the number of first shots, or null until all of them are valued.</summary>
        public int? FirstShots => firstShots > -1 ? firstShots : (int?)null;
        readonly int keepingPar;
        /// <summary>TaskKind.Grade: how many of them start a shortest plan, or null.</summary>
        public int? KeepingPar => keepingPar > -1 ? keepingPar : (int?)null;
        readonly int keepingWin;
        /// <summary>TaskKind.Grade: how many of them leave the puzzle winnable, or null.</summary>
        public int? KeepingWin => keepingWin > -1 ? keepingWin : (int?)null;
        /// <summary>Generation: the number of levels that are ready.</summary>
        public readonly int Levels;
        readonly int reserved;
        readonly int hasHint;
        readonly int scores;
        readonly long solutions;
        /// <summary>TaskKind.Measure: the number of shortest plans, up to Solver.MaxSolutions, or null until they are
        /// counted. Two that pass through the same positions are one.</summary>
        public int? Solutions => solutions > -1 ? (int)solutions : (int?)null;
        readonly double difficulty;
        /// <summary>TaskKind.Measure: a casual player needs about 2 to this power tries, rounded to hundredths, or null
        /// if the puzzle is impossible, or until it is rated.</summary>
        public double? Difficulty => difficulty > -1 ? difficulty : (double?)null;
        readonly int hasAim;
        /// <summary>On a field, the number of aims that are ready.</summary>
        public readonly int Aims;
        readonly Aim aim;
        /// <summary>The safest way to make the hint's shot. Its slot may be another that leaves the same chain. It is
        /// absent on a chain, while there is no hint, and for a discard when no shot can leave the field.</summary>
        public Aim? Aim => hasAim != 0 ? aim : (Aim?)null;

        internal static Report Initial()
        {
            var value = new Report();
            Native.Expect(Native.zuma_report_init(ref value, Native.Size(Marshal.SizeOf<Report>())));
            return value;
        }
    }

    /// <summary>A shooter that turns, as in Zuma, or that slides, as in Luxor. Any units of length and time will do, if
    /// the whole field keeps to them.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public sealed class Shooter
    {
        int size;
        /// <summary>The point that it turns about, or one end of its slide. Default 0.</summary>
        public float X;
        /// <summary>Default 0.</summary>
        public float Y;
        /// <summary>The speed of a shot, which must be set. Default 0.</summary>
        public float Speed;
        /// <summary>The distance between the centers of two balls that touch on a track, which must be set. Default
        /// 0.</summary>
        public float BallSize;
        /// <summary>The diameter of a shot, which lands when it touches a ball. The default, 0, means
        /// `BallSize`.</summary>
        public float ShotSize;
        /// <summary>How far ahead of the shooter a shot starts. Default 0.</summary>
        public float Muzzle;
        /// <summary>How long after the moment that the field shows a shot starts. Default 0.</summary>
        public float Delay;
        /// <summary>From one end of its slide to the other. A shooter that turns has none. Default 0.</summary>
        public float SlideX;
        /// <summary>Default 0.</summary>
        public float SlideY;
        /// <summary>The direction in which a shooter that slides fires, of any length. One that turns has none. Default
        /// 0.</summary>
        public float Dx;
        /// <summary>Default 0.</summary>
        public float Dy;
        /// <summary>Advice keeps its last hint until another is better by this many shots, 0 to 10. Default
        /// 0.25.</summary>
        public float Steadiness;
        int reserved;

        public Shooter() { Native.Expect(Native.zuma_shooter_init(this, Native.Size(Marshal.SizeOf<Shooter>()))); }

        // Refuses a number that would wrap.
        internal Shooter Checked()
        {
            return this;
        }

        // One that the program cannot change.
        internal Shooter CheckedCopy() => ((Shooter)MemberwiseClone()).Checked();
    }

    /// <summary>What to generate. The same recipe gives the same levels on every platform and in every
    /// release.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public sealed class Recipe
    {
        int size;
        /// <summary>The generator version: 1 or 2. Any field from `MaxLength` on that is not 0 selects version 2, but
        /// for `Radius`. Default 1.</summary>
        public int Version;
        /// <summary>Any number. Default 0.</summary>
        public ulong Seed;
        /// <summary>A seed stands for an endless list of levels, and a run takes them from this index on, passing over
        /// any chain that it already has. Default 0.</summary>
        public ulong Offset;
        /// <summary>The number of levels, 1 to 10,000. Default 1.</summary>
        public int Count;
        /// <summary>The number of balls on the chain, or with `MaxLength` the least. Default 24.</summary>
        public int Length;
        /// <summary>The number of colors, 2 to 8. Each of them is on every chain. Default 4.</summary>
        public int Colors;
        /// <summary>Default 3.</summary>
        public int MatchLength;
        /// <summary>The lowest par. Default 1.</summary>
        public int MinPar;
        /// <summary>The highest par. Default 4,096, which no chain exceeds.</summary>
        public int MaxPar;
        /// <summary>The balls that the hand or queue holds beyond par. Default 0.</summary>
        public int Slack;
        /// <summary>The longest starting run. The default, 0, means one less than the match length, or one more under a
        /// cascade that pops a run on one side.</summary>
        public int LongestRun;
        /// <summary>A Grade value that every level must have. Default Grade.None.</summary>
        public Grade Grade;
        int reserved;
        /// <summary>The most balls on the chain. The default, 0, means `Length`.</summary>
        public int MaxLength;
        /// <summary>The most single balls in a row on the chain. The default, 0, means 4, or no cap if the longest run
        /// is 1.</summary>
        public int MaxSingles;
        /// <summary>1 to 4 for levels with a queue that has this window. The default, 0, gives levels with a
        /// hand.</summary>
        public int Window;
        int discard;
        /// <summary>True if a shot may throw its ball away, which needs a window. Default false.</summary>
        public bool Discard { get => discard != 0; set => discard = (int)(value ? 1 : 0); }
        int unique;
        /// <summary>True if every level must have exactly one solution. Default false.</summary>
        public bool Unique { get => unique != 0; set => unique = (int)(value ? 1 : 0); }
        int ramp;
        /// <summary>True if the levels are spread over the ranges of par, length and difficulty. They are then kept in
        /// order of difficulty, so read them when the run has ended. Default false.</summary>
        public bool Ramp { get => ramp != 0; set => ramp = (int)(value ? 1 : 0); }
        /// <summary>The lowest difficulty. Default 0.</summary>
        public double MinDifficulty;
        /// <summary>The highest difficulty. The default, 0, means any.</summary>
        public double MaxDifficulty;
        /// <summary>A Cascade value, under which the pars hold. Default Cascade.Joined.</summary>
        public Cascade Cascade;
        /// <summary>The radius of a blast: 0 to 8. Default 3.</summary>
        public int Radius;
        /// <summary>A Special value: a ball that every level holds, and needs to reach par. Default
        /// Special.None.</summary>
        public Special Special;
        int reserved2;

        public Recipe() { Native.Expect(Native.zuma_recipe_init(this, Native.Size(Marshal.SizeOf<Recipe>()))); }

        // Refuses a number that would wrap.
        internal Recipe Checked()
        {
            Native.Fit(Version, nameof(Version), int.MaxValue, Status.BadOption);
            Native.Fit(Count, nameof(Count), int.MaxValue, Status.BadOption);
            Native.Fit(Length, nameof(Length), int.MaxValue, Status.BadOption);
            Native.Fit(Colors, nameof(Colors), int.MaxValue, Status.BadOption);
            Native.Fit(MatchLength, nameof(MatchLength), int.MaxValue, Status.BadOption);
            Native.Fit(MinPar, nameof(MinPar), int.MaxValue, Status.BadOption);
            Native.Fit(MaxPar, nameof(MaxPar), int.MaxValue, Status.BadOption);
            Native.Fit(Slack, nameof(Slack), int.MaxValue, Status.BadOption);
            Native.Fit(LongestRun, nameof(LongestRun), int.MaxValue, Status.BadOption);
            Native.Fit(MaxLength, nameof(MaxLength), int.MaxValue, Status.BadOption);
            Native.Fit(MaxSingles, nameof(MaxSingles), int.MaxValue, Status.BadOption);
            Native.Fit(Window, nameof(Window), int.MaxValue, Status.BadOption);
            Native.Fit(Radius, nameof(Radius), int.MaxValue, Status.BadOption);
            return this;
        }

        // One that the program cannot change.
        internal Recipe CheckedCopy() => ((Recipe)MemberwiseClone()).Checked();
    }

    /// <summary>How balls join the back of one track.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Feed : IEquatable<Feed>
    {
        readonly float perShot;
        /// <summary>The balls that join for each shot while no recoil holds them back, on average: 0 for none, and at
        /// most 1024. It is null if that is not known. On a field the chain rolls on at this pace after the last ball
        /// has joined, so it stays the same then.</summary>
        public float? PerShot => perShot != -1 ? perShot : (float?)null;
        readonly int coming;
        /// <summary>The balls that have yet to join: 0 for none, or null if no end is known.</summary>
        public int? Coming => coming != 2147483647 ? coming : (int?)null;
        /// <summary>The balls of feed that are held back when a shot on this track makes matching balls meet across the
        /// gap of a pop, whether or not they pop in turn. At most 1024. Default 0.</summary>
        public readonly float Recoil;
        readonly int reserved;

        public Feed(float? perShot, int? coming = null, float recoil = 0f) : this()
        {
            this.perShot = (float)(perShot ?? -1);
            this.coming = (int)Native.Fit((coming ?? 2147483647), nameof(coming), int.MaxValue, Status.BadOption);
            this.Recoil = recoil;
        }

        public bool Equals(Feed other) =>
            PerShot == other.PerShot
            && Coming == other.Coming
            && Recoil == other.Recoil;
    }

    /// <summary>The best that can be done after one first shot.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct MoveValue
    {
        public readonly Shot Shot;
        /// <summary>An Outcome value, about the plans that start with this shot.</summary>
        public readonly Outcome Outcome;
        readonly int shots;
        /// <summary>The length of the best such plan, this shot included, or null.</summary>
        public int? Shots => shots > -1 ? shots : (int?)null;
        /// <summary>The best such plan has at least this many shots. 0 if there is none.</summary>
        public readonly int LowerBound;
        readonly int ballsLeft;
        /// <summary>The balls that the plan leaves, or null with no plan.</summary>
        public int? BallsLeft => ballsLeft > -1 ? ballsLeft : (int?)null;
        readonly int runsLeft;
        /// <summary>The runs that those balls make, or null with no plan. Best effort breaks ties by it.</summary>
        public int? RunsLeft => runsLeft > -1 ? runsLeft : (int?)null;
        readonly int reserved0;
    }

    /// <summary>How good one shot looks to TaskKind.Advise. It is an estimate, never a proof.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct MoveScore
    {
        public readonly Shot Shot;
        /// <summary>About how many shots it costs beyond the hint, with the risk of losing counted as shots. The hint
        /// has 0, and no shot has less.</summary>
        public readonly float Score;
        readonly int reserved;
    }

    /// <summary>A point of a track's path. Balls roll in a straight line from each to the next.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct PathPoint : IEquatable<PathPoint>
    {
        public readonly float X;
        public readonly float Y;
        /// <summary>Its distance along the track, in the unit of x and y. It grows toward the hole.</summary>
        public readonly float Along;
        /// <summary>Its track, counted from 0. Default 0.</summary>
        public readonly int Track;
        readonly int isHidden;
        /// <summary>True if shots pass over the balls from here to the next point: in a tunnel, or off the screen.
        /// Default false.</summary>
        public bool IsHidden => isHidden != 0;
        readonly int reserved;

        public PathPoint(float x, float y, float along, int track = 0, bool isHidden = false) : this()
        {
            this.X = x;
            this.Y = y;
            this.Along = along;
            this.Track = (int)Native.Fit(track, nameof(track), int.MaxValue, Status.BadOption);
            this.isHidden = (int)(isHidden ? 1 : 0);
        }

        public bool Equals(PathPoint other) =>
            X == other.X
            && Y == other.Y
            && Along == other.Along
            && Track == other.Track
            && IsHidden == other.IsHidden;
    }

    /// <summary>A ball on a track.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct TrackBall : IEquatable<TrackBall>
    {
        /// <summary>A color, which may have Solver.Bomb added, or Solver.Wild.</summary>
        public readonly int Color;
        /// <summary>Where its center is along its path. It may be before the entrance or past the hole, and is hidden
        /// there.</summary>
        public readonly float Along;
        /// <summary>How fast `Along` grows. It is negative for a ball that rolls back. Default 0.</summary>
        public readonly float Speed;
        /// <summary>Its track, counted from 0. Default 0.</summary>
        public readonly int Track;
        readonly int isPopping;
        /// <summary>True if it has popped, and only takes up room until it vanishes. Default false.</summary>
        public bool IsPopping => isPopping != 0;
        readonly int isJoining;
        /// <summary>True if it is about to join its neighbors, and its run then pops if it is long enough: a shot that
        /// is sliding in, or a ball that is being pulled across a gap. Default false.</summary>
        public bool IsJoining => isJoining != 0;
        /// <summary>The game predicts that after this long the ball is at `FutureAlong`. That is best at about the time
        /// when a shot would reach it. The default, 0, means that the library predicts.</summary>
        public readonly float FutureTime;
        /// <summary>Default 0.</summary>
        public readonly float FutureAlong;
        readonly int reserved0, reserved1;

        public TrackBall(int color, float along, float speed = 0f, int track = 0, bool isPopping = false, bool isJoining = false, float futureTime = 0f, float futureAlong = 0f) : this()
        {
            this.Color = (int)Native.Fit(color, nameof(color), int.MaxValue, Status.BadColor);
            this.Along = along;
            this.Speed = speed;
            this.Track = (int)Native.Fit(track, nameof(track), int.MaxValue, Status.BadOption);
            this.isPopping = (int)(isPopping ? 1 : 0);
            this.isJoining = (int)(isJoining ? 1 : 0);
            this.FutureTime = futureTime;
            this.FutureAlong = futureAlong;
        }

        public bool Equals(TrackBall other) =>
            Color == other.Color
            && Along == other.Along
            && Speed == other.Speed
            && Track == other.Track
            && IsPopping == other.IsPopping
            && IsJoining == other.IsJoining
            && FutureTime == other.FutureTime
            && FutureAlong == other.FutureAlong;
    }

    /// <summary>A ball that has been shot, and has not landed.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct FlyingBall : IEquatable<FlyingBall>
    {
        /// <summary>A color, or a special ball.</summary>
        public readonly int Color;
        public readonly float X;
        public readonly float Y;
        /// <summary>How fast x grows.</summary>
        public readonly float Vx;
        /// <summary>How fast y grows.</summary>
        public readonly float Vy;
        readonly int reserved;

        public FlyingBall(int color, float x, float y, float vx, float vy) : this()
        {
            this.Color = (int)Native.Fit(color, nameof(color), int.MaxValue, Status.BadColor);
            this.X = x;
            this.Y = y;
            this.Vx = vx;
            this.Vy = vy;
        }

        public bool Equals(FlyingBall other) =>
            Color == other.Color
            && X == other.X
            && Y == other.Y
            && Vx == other.Vx
            && Vy == other.Vy;
    }

    /// <summary>One change to a chain. Indices count in the chain as the earlier events left it, so a game can apply
    /// the events in order to its own list of balls.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct ShotEvent
    {
        /// <summary>An EventKind value.</summary>
        public readonly EventKind Kind;
        /// <summary>The color of the balls, without any bomb. For a pop it is the first color in the run, or
        /// Solver.Wild if it has none. For what a blast or a bomb removes it is Solver.Blast.</summary>
        public readonly int Color;
        /// <summary>The index of the first ball, counted from 0.</summary>
        public readonly int Start;
        /// <summary>The number of balls: 1 for an insertion.</summary>
        public readonly int Count;
        /// <summary>0 for the insertion and all that the shot itself removes; 1, 2, ... along a cascade. What a bomb
        /// removes has the depth of what set it off.</summary>
        public readonly int Depth;
        readonly int reserved;
    }

    /// <summary>The numbers of a level in a pack.</summary>
    [StructLayout(LayoutKind.Sequential)]
    struct PackLevel
    {
        /// <summary>Its line, from 1 up. It is 0 if zuma_add_pack_level made it.</summary>
        public readonly int Line;
        /// <summary>The par that the pack states, which nothing has checked. It is -1 if there is none.</summary>
        public readonly int Par;
        /// <summary>The shortest run that pops.</summary>
        public readonly int MatchLength;
        /// <summary>A Cascade value.</summary>
        public readonly Cascade Cascade;
        /// <summary>Of blasts and bombs.</summary>
        public readonly int Radius;
        /// <summary>The window of its queue, or 0 for a hand.</summary>
        public readonly int Window;
        readonly int discard;
        /// <summary>True if a shot may throw its ball away.</summary>
        public bool Discard => discard != 0;
        /// <summary>How many cells it has in columns that the library does not read.</summary>
        public readonly int Others;
        readonly int reserved0, reserved1, reserved2, reserved3;
    }

    /// <summary>The place of something that is wrong with a pack.</summary>
    [StructLayout(LayoutKind.Sequential)]
    struct PackProblem
    {
        /// <summary>Its line, from 1 up.</summary>
        public readonly int Line;
        readonly int column;
        /// <summary>The cell at fault, from 1 up, or null for the whole line.</summary>
        public int? Column => column > -1 ? column : (int?)null;
        readonly int isError;
        /// <summary>True if it may have kept a level out of the pack. Otherwise it is a warning, which changes no
        /// level.</summary>
        public bool IsError => isError != 0;
        readonly int reserved;
    }

    /// <summary>The properties of a Report, for the results that add to one.</summary>
    public abstract class ReportBase
    {
        readonly Report report;

        internal ReportBase(Report report) { this.report = report; }
        public Stop Stop => report.Stop;
        public Outcome Outcome => report.Outcome;
        public int? Shots => report.Shots;
        public int LowerBound => report.LowerBound;
        public int? BallsLeft => report.BallsLeft;
        public Shot? Hint => report.Hint;
        public long Work => report.Work;
        public Grade Grade => report.Grade;
        public int? FirstShots => report.FirstShots;
        public int? KeepingPar => report.KeepingPar;
        public int? KeepingWin => report.KeepingWin;
        public int Levels => report.Levels;
        public int? Solutions => report.Solutions;
        public double? Difficulty => report.Difficulty;
        public int Aims => report.Aims;
        public Aim? Aim => report.Aim;
    }

    static partial class Native
    {
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int zuma_version();
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr zuma_status_text(Status status);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int zuma_find_min_step(byte[] board, byte[] hand);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_options_init([In, Out] Options options, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_report_init(ref Report report, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_shooter_init([In, Out] Shooter shooter, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_recipe_init([In, Out] Recipe recipe, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_solver_new(ref IntPtr solver);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void zuma_solver_free(IntPtr solver);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr zuma_message(SolverHandle solver);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_cancel(SolverHandle solver);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_trim(SolverHandle solver);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_set_options(SolverHandle solver, Options options);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_set_chain(SolverHandle solver, byte[] chain, UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_set_hand(SolverHandle solver, int[] counts, UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_set_queue(SolverHandle solver, byte[] queue, UIntPtr length, int window, int discard);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_set_mask(SolverHandle solver, byte[] mask, UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_set_room(SolverHandle solver, int[] room, UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_set_odds(SolverHandle solver, int[] odds, UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_set_feed(SolverHandle solver, Feed[] feed, UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_solve(SolverHandle solver, ref Report report);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_start(SolverHandle solver, TaskKind task);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_start_generating(SolverHandle solver, Recipe recipe);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_step(SolverHandle solver, long work, long micros, ref Report report);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_plan(SolverHandle solver, [In, Out] Shot[] plan, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_moves(SolverHandle solver, [In, Out] MoveValue[] moves, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_scores(SolverHandle solver, [In, Out] MoveScore[] scores, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_level(SolverHandle solver, UIntPtr index, ref int par, [In, Out] byte[] chain, UIntPtr chainCapacity, ref UIntPtr chainLength, [In, Out] int[] counts, UIntPtr countsCapacity, ref UIntPtr countsLength);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_level_queue(SolverHandle solver, UIntPtr index, [In, Out] byte[] queue, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_set_paths(SolverHandle solver, PathPoint[] points, UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_set_field(SolverHandle solver, Shooter shooter, TrackBall[] balls, UIntPtr ballsLength, FlyingBall[] flying, UIntPtr flyingLength);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_view(SolverHandle solver, [In, Out] byte[] chain, UIntPtr chainCapacity, ref UIntPtr chainLength, [In, Out] byte[] mask, UIntPtr maskCapacity, ref UIntPtr maskLength, [In, Out] int[] room, UIntPtr roomCapacity, ref UIntPtr roomLength);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_aims(SolverHandle solver, [In, Out] Aim[] aims, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_play_shot(SolverHandle solver, ref Shot shot, [In, Out] ShotEvent[] events, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_apply_shot(SolverHandle solver, ref Shot shot, [In, Out] byte[] chain, UIntPtr chainCapacity, ref UIntPtr chainLength, [In, Out] ShotEvent[] events, UIntPtr eventsCapacity, ref UIntPtr eventsLength);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_close_gaps(SolverHandle solver, int[] gaps, UIntPtr gapsLength, [In, Out] byte[] chain, UIntPtr chainCapacity, ref UIntPtr chainLength, [In, Out] ShotEvent[] events, UIntPtr eventsCapacity, ref UIntPtr eventsLength);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_parse_balls(SolverHandle solver, byte[] text, [In, Out] byte[] balls, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_parse_queue(SolverHandle solver, byte[] text, [In, Out] byte[] queue, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_parse_hand(SolverHandle solver, byte[] text, [In, Out] int[] counts, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_format_balls(SolverHandle solver, byte[] balls, UIntPtr ballsLength, [In, Out] byte[] text, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_format_hand(SolverHandle solver, int[] counts, UIntPtr countsLength, [In, Out] byte[] text, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_read_pack(SolverHandle solver, byte[] text, UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_pack_levels(SolverHandle solver, [In, Out] PackLevel[] levels, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_pack_problems(SolverHandle solver, [In, Out] PackProblem[] problems, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_pack_message(SolverHandle solver, UIntPtr problem, [In, Out] byte[] text, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_pack_cell(SolverHandle solver, UIntPtr level, byte[] title, [In, Out] byte[] text, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_pack_title(SolverHandle solver, UIntPtr level, UIntPtr other, [In, Out] byte[] text, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_pack_mask(SolverHandle solver, UIntPtr level, [In, Out] byte[] mask, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_pack_room(SolverHandle solver, UIntPtr level, [In, Out] int[] room, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_pack_feed(SolverHandle solver, UIntPtr level, [In, Out] Feed[] feed, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_set_pack_level(SolverHandle solver, UIntPtr level);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_add_pack_level(SolverHandle solver, byte[] name, int par);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_add_pack_cell(SolverHandle solver, byte[] title, byte[] text);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_write_pack(SolverHandle solver, [In, Out] byte[] text, UIntPtr capacity, ref UIntPtr length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern Status zuma_get_canonical(SolverHandle solver, [In, Out] byte[] text, UIntPtr capacity, ref UIntPtr length);
    }
    // End of the generated part.
}
