// What the C# program of the table needs: it prints each result as one line of JSON.

using System;
using System.Collections;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using Zuma;

static partial class Calls
{
    static string Json(object value)
    {
        if (value == null) return "null";
        if (value is bool flag) return flag ? "true" : "false";
        if (value is string text) return "\"" + text.Replace("\\", "\\\\").Replace("\"", "\\\"").Replace("\n", "\\n") + "\"";
        if (value is IDictionary cells) return "{" + string.Join(",", cells.Keys.Cast<object>().Select(key => Json(key) + ":" + Json(cells[key]))) + "}";
        if (value is Enum) return Json(Regex.Replace(value.ToString(), "(?<=.)[A-Z]", "_$0").ToLowerInvariant());
        if (value is float || value is double) return Convert.ToDouble(value).ToString("G17", CultureInfo.InvariantCulture);
        if (value.GetType().IsPrimitive) return Convert.ToString(value, CultureInfo.InvariantCulture);
        if (value is IEnumerable items) return "[" + string.Join(",", items.Cast<object>().Select(Json)) + "]";
        const BindingFlags shown = BindingFlags.Public | BindingFlags.Instance;
        var fields = value.GetType().GetFields(shown).Select(field => $"\"{field.Name}\":{Json(field.GetValue(value))}");
        var properties = value.GetType().GetProperties(shown).Select(it => $"\"{it.Name}\":{Json(it.GetValue(value))}");
        return "{" + string.Join(",", fields.Concat(properties)) + "}";
    }

    static void Show(object value) => Console.WriteLine(Regex.Replace(Json(value), "[^ -~]", it => $"\\u{(int)it.Value[0]:x4}"));

    static Report WhilePaused(Func<Report> step)
    {
        Report report;
        do report = step();
        while (report.Stop == Stop.Paused);
        return report;
    }

    static void ShowRefusal(Action call)
    {
        try
        {
            call();
            Show(false);
        }
        catch (ZumaException error) { Show(new { Refused = error.Status, error.Message }); }
    }
}
