#include <iostream>
#include <zuma.hpp>

int main() { std::cout << "par " << zuma::solve("RRWWRRBBRR", "WB").shots.value() << '\n'; }
