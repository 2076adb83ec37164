static_assert(__cplusplus == 201103L, "linking to zuma changed the program's language");

#include "main.c"
