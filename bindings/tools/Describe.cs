// Prints what Zuma.cs declares, as the marshaller sees it, for drift.py to compare with zuma.h.

using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Zuma;

static class Describe
{
    const BindingFlags All = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    // An integer is named by its width: C# uses signed ones, and refuses negative values itself.
    static string Shape(Type type)
    {
        if (type.HasElementType) return Shape(type.GetElementType()) + "*";
        if (type.IsEnum) return Shape(Enum.GetUnderlyingType(type));
        if (type == typeof(void)) return "void";
        if (type == typeof(float)) return "float";
        if (type == typeof(double)) return "double";
        if (type == typeof(UIntPtr)) return "size_t";
        if (type == typeof(IntPtr) || type == typeof(SolverHandle)) return "pointer";
        if (type == typeof(byte) || type == typeof(ushort) || type == typeof(int) || type == typeof(uint)
            || type == typeof(long) || type == typeof(ulong)) return "int" + 8 * Marshal.SizeOf(type);
        return type.Name + (type.IsClass ? "*" : "");
    }

    static void Main()
    {
        foreach (Type type in typeof(Solver).Assembly.GetExportedTypes())
        {
            foreach (FieldInfo field in type.GetFields(All).Where(field => field.IsLiteral && field.IsPublic))
                Console.WriteLine($"constant {type.Name}.{field.Name} {field.GetRawConstantValue()}");
            if (!type.IsLayoutSequential) continue;
            Console.WriteLine($"struct {type.Name} {Marshal.SizeOf(type)}");
            foreach (FieldInfo field in type.GetFields(All))
                Console.WriteLine($"field {type.Name}.{field.Name} {Shape(field.FieldType)} {Marshal.OffsetOf(type, field.Name)}");
        }
        foreach (MethodInfo method in typeof(Native).GetMethods(All).Where(method => method.Name.StartsWith("zuma_")))
        {
            var parameters = method.GetParameters().Select(parameter => Shape(parameter.ParameterType));
            Console.WriteLine($"function {method.Name} {Shape(method.ReturnType)} ({string.Join(" ", parameters)})");
        }
    }
}
