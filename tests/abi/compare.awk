# Reads a released header, and writes C that compiles only against a header that keeps its promises:
# every constant, field and signature. Additions pass, and so does a new use of a reserved field.

function check(condition, what) {
    printf "_Static_assert(%s, \"%s changed\");\n", condition, what
}

BEGIN {
    print "#include \"zuma.h\""
    print "#define FIELD(type, name) ((type *)0)->name"
    print "#define SAME(a, b) __builtin_types_compatible_p(__typeof__(a), __typeof__(b))"
}

/^ *\/\// { next }

/^#define ZUMA_[A-Z_]+ -?[0-9]+$/ {
    check("SAME(" $2 ", " $3 ") && " $2 ($2 == "ZUMA_VERSION" ? " >= " : " == ") $3, $2)
    next
}

/^typedef .*;$/ { print; next }

/^typedef struct \{$/ { in_struct = 1; fields = 0; print; next }

in_struct && /^\}/ {
    in_struct = 0
    name = substr($2, 1, length($2) - 1)
    old = "Released" name
    print "} " old ";"
    # Only a struct that starts with its size may grow.
    check("sizeof(" name ") " (field[1] == "size" ? ">=" : "==") " sizeof(" old ")", "the size of " name)
    check("_Alignof(" name ") == _Alignof(" old ")", "the alignment of " name)
    for (i = 1; i <= fields; i++) {
        check("offsetof(" name ", " field[i] ") == offsetof(" old ", " field[i] ") && " \
              "SAME(FIELD(" name ", " field[i] "), FIELD(" old ", " field[i] "))", name "." field[i])
    }
    next
}

in_struct {
    if ($2 !~ /^reserved/) field[++fields] = substr($2, 1, length($2) - 1)
    print
    next
}

/^ZUMA_API/ { in_function = 1; prototype = "" }

in_function { prototype = prototype " " $0 }

# Taking the address fails if the function is gone, and declaring it again fails if it differs.
in_function && /;$/ {
    in_function = 0
    match(prototype, /zuma_[a-z_]+/)
    name = substr(prototype, RSTART, RLENGTH)
    print "__typeof__(&" name ") released_" name " = " name ";"
    print prototype
}
