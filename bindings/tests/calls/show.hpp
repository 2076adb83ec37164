// What the C++ program of the table needs: it prints each result as one line of JSON.

#include <cstring>
#include <iomanip>
#include <iostream>
#include <sstream>

#include "zuma.hpp"

// An argument of this type lets a template find the overloads that the generated program adds later.
struct Tag {};

template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>> std::string json(Tag, T number) {
    std::ostringstream text;
    text << std::setprecision(17) << +number;
    return text.str();
}

inline std::string json(Tag, bool flag) { return flag ? "true" : "false"; }

inline std::string json(Tag, const std::string &letters) {
    std::ostringstream text;
    text << std::quoted(letters);
    std::string line;
    for (const char letter : text.str()) line += letter == '\n' ? "\\n" : std::string(1, letter);
    return line;
}

template <class T> std::string json(Tag tag, const std::optional<T> &value) { return value ? json(tag, *value) : "null"; }

template <class List, class = decltype(std::declval<List>().size())> std::string json(Tag tag, const List &items) {
    std::string text;
    for (const typename List::value_type &item : items) text += (text.empty() ? "" : ",") + json(tag, item);
    return "[" + text + "]";
}

// Adds a member to the text of an object.
template <class T> std::string with(std::string object, const std::string &name, const T &value) {
    object.pop_back();
    return object + (object.size() > 1 ? ",\"" : "\"") + name + "\":" + json(Tag{}, value) + "}";
}

inline std::string json(Tag, const std::map<std::string, std::string> &cells) {
    std::string text = "{}";
    for (const auto &[title, cell] : cells) text = with(text, title, cell);
    return text;
}

template <class T> void show(const T &value) { std::cout << json(Tag{}, value) << std::endl; }

template <class Call> zuma::Report while_paused(Call step) {
    for (;;)
        if (const zuma::Report report = step(); report.stop != zuma::Stop::paused) return report;
}

template <class Call> void show_refusal(Call call) {
    try {
        call();
        show(false);
    } catch (const zuma::Error &error) {
        std::cout << with(with("{}", "refused", error.status()), "message", std::string(error.what())) << std::endl;
    }
}

template <class Settings, class Init> void expect_defaults(Init init) {
    const auto ours = zuma::detail::to_c(Settings{});
    const auto theirs = zuma::detail::initialized(init);
    if (std::memcmp(&ours, &theirs, sizeof ours) == 0) return;
    throw std::logic_error("a comment in zuma.h gives another default than the library has");
}

std::string json(Tag, const zuma::Report &report);
std::string json(Tag, const zuma::Feed &feed);

inline std::string json(Tag tag, const zuma::Solution &solution) {
    return with(json(tag, static_cast<const zuma::Report &>(solution)), "plan", solution.plan);
}

inline std::string json(Tag tag, const zuma::Advice &advice) {
    return with(json(tag, static_cast<const zuma::Report &>(advice)), "scores", advice.scores);
}

inline std::string json(Tag, const zuma::View &view) {
    const auto &[chain, mask, room] = view;
    return with(with(with("{}", "chain", chain), "mask", mask), "room", room);
}

inline std::string json(Tag, const zuma::Level &level) {
    // A structured binding stops compiling when a level gains a field.
    const auto &[chain, hand, par, queue, match_length, window, discard, cascade, radius, specials, mask, room, feed,
                 name, line, others] = level;
    std::string text = with(with(with("{}", "chain", chain), "queue", queue), "par", par);
    text = specials == decltype(specials){} ? with(text, "hand", hand) : with(text, "hand", level.full_hand());
    text = with(with(with(text, "match_length", match_length), "window", window), "discard", discard);
    text = with(with(with(text, "mask", mask), "room", room), "feed", feed);
    text = with(with(with(text, "name", name), "line", line), "others", others);
    return with(with(text, "cascade", cascade), "radius", radius);
}

inline std::string json(Tag, const zuma::Problem &problem) {
    const auto &[line, column, is_error, message] = problem;
    return with(with(with(with("{}", "line", line), "column", column), "is_error", is_error), "message", message);
}

inline std::string json(Tag, const zuma::Pack &pack) {
    const auto &[levels, problems] = pack;
    return with(with("{}", "levels", levels), "problems", problems);
}
