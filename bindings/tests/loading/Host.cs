// A stand-in for an editor that loads the game's assembly from memory, as Godot does.
//
//     Host GAME_ASSEMBLY STEP...

using System;
using System.IO;
using System.Reflection;

static class Host
{
    static void Run(Assembly game, string[] arguments) =>
        game.GetType("Game").GetMethod("Run").Invoke(null, new object[] { new ArraySegment<string>(arguments, 1, arguments.Length - 1).ToArray() });

#if NETCOREAPP
    [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
    static WeakReference RunAndUnload(string[] arguments)
    {
        var context = new System.Runtime.Loader.AssemblyLoadContext("game", isCollectible: true);
        Assembly game = context.LoadFromStream(new MemoryStream(File.ReadAllBytes(arguments[0])));
        // The game's one resolver, as it might set for another library.
        System.Runtime.InteropServices.NativeLibrary.SetDllImportResolver(game, (name, assembly, places) => IntPtr.Zero);
        Run(game, arguments);
        context.Unload();
        return new WeakReference(context);
    }

    // The second round is the game after a rebuild.
    static void Main(string[] arguments)
    {
        for (int round = 0; round < 2; round++)
        {
            WeakReference context = RunAndUnload(arguments);
            for (int i = 0; i < 10 && context.IsAlive; i++) { GC.Collect(); GC.WaitForPendingFinalizers(); }
            if (context.IsAlive) throw new Exception("the game cannot be unloaded");
        }
    }
#else
    static void Main(string[] arguments) => Run(Assembly.Load(File.ReadAllBytes(arguments[0])), arguments);
#endif
}
