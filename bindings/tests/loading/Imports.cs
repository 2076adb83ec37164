// Prints the libraries that Zuma.cs imports from.

using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

static class Imports
{
    static void Main() => Console.WriteLine(string.Join(" ", typeof(Zuma.Solver).Assembly.DefinedTypes
        .SelectMany(type => type.DeclaredMethods)
        .SelectMany(method => method.GetCustomAttributes<DllImportAttribute>())
        .Select(import => import.Value).Distinct()));
}
