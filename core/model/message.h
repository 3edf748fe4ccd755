// What core has to say, as ids and figures. The application turns these into sentences.
#pragma once

#include <tl/expected.hpp>

#include <exception>
#include <functional>
#include <map>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace yunque {

/// A word of a game, such as {"stat", "dex"}, to be shown in the user's language.
struct Term {
    std::string kind;
    std::string id;

    bool operator==(const Term&) const = default;
};

/// A number, a text that is shown as it is, or one or more words of the game.
using Argument = std::variant<double, std::string, Term, std::vector<Term>>;

struct Message {
    std::string code;
    std::map<std::string, Argument> arguments;

    bool operator==(const Message&) const = default;
};

/// "a, b, c": the ids that would have been understood.
template <class List, class Name = std::identity>
std::string listed(const List& list, Name name = {}) {
    std::string text;
    for (const auto& element : list) {
        text += (text.empty() ? "" : ", ") + std::invoke(name, element);
    }
    return text;
}

/// Why a request was refused, and where: a JSON path, a name, or nothing.
struct Problem {
    Message message;
    std::string place;
};

template <class T>
using Result = tl::expected<T, Problem>;

/// Carries a Problem out of nested code, as far as the `attempt` that makes a value of it.
class Refusal : public std::exception {
public:
    explicit Refusal(Message message, std::string place = {})
        : m_problem{std::move(message), std::move(place)} {}

    const Problem& problem() const { return m_problem; }
    const char* what() const noexcept override { return m_problem.message.code.c_str(); }

private:
    Problem m_problem;
};

template <class Work>
Result<std::invoke_result_t<Work>> attempt(const Work& work) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const Refusal& refusal) {
        return tl::unexpected(refusal.problem());
    }
}

} // namespace yunque
