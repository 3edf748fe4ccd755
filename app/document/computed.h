// A figure that follows the plan. It is computed anew only when its input differs, and a result
// knows the input that it answers, so one that is out of date cannot pass for fresh.
#pragma once

#include "app/document/computation.h"
#include "core/model/cancelled.h"
#include "core/model/message.h"

#include <optional>

namespace yunque {

/// What long work can ask and tell while it runs.
template <class Output>
struct Running {
    Cancelled cancelled;
    std::atomic<double>& progress;
    const Output* earlier = nullptr;    ///< the last result, whatever it answered
    std::function<void(Output)> report; ///< shows the best so far
};

template <class Input, class Output>
class Computed final : public Computation {
public:
    /// On the window's thread. Nothing while there is no input to be had.
    using Question = std::function<std::optional<Input>()>;

    /// On another thread, so it is a plain function of its input. It may throw a Refusal.
    using Work = Output (*)(const Input&, const Running<Output>&);

    Computed(Workers& workers, Priority priority, Question question, Work work)
        : Computation(workers, priority), m_question(std::move(question)), m_work(work) {}

    /// Whether the result answers the present input.
    bool fresh() const { return m_answer && m_answer->input == m_input; }
    bool stale() const override { return m_answer && !fresh(); }

    bool isAsked() const override { return m_input != nullptr; }

    // The last result, which may be stale, and what it answers. Null before the first.
    const Input* input() const { return m_answer ? m_answer->input.get() : nullptr; }
    const Output* value() const {
        return m_answer && m_answer->output ? &*m_answer->output : nullptr;
    }
    const Problem* problem() const {
        return m_answer && !m_answer->output ? &m_answer->output.error() : nullptr;
    }

    const Output* freshValue() const { return fresh() ? value() : nullptr; }

    /// The fresh value as the input of another Computed. Null if there is none.
    std::shared_ptr<const Output> shared() const {
        return {freshValue() == nullptr ? nullptr : m_answer, freshValue()};
    }

private:
    struct Answer {
        std::shared_ptr<const Input> input;
        Result<Output> output;
        bool whole = true;
    };

    bool takeInput() override {
        std::optional<Input> input = m_question();
        if (input ? m_input && *m_input == *input : !m_input) {
            return false;
        }
        m_input = !input ? nullptr
                  : m_answer && *m_answer->input == *input
                      ? m_answer->input
                      : std::make_shared<const Input>(*std::move(input));
        return true;
    }

    bool needsRun() const override { return m_input && !(fresh() && m_answer->whole); }

    Job makeJob() override {
        return [this, work = m_work, input = m_input, earlier = m_answer](Run& run,
                                                                          const Deliver& deliver) {
            const auto give = [&](Result<Output> output, bool whole) {
                deliver([this, answer = std::make_shared<const Answer>(
                                   Answer{input, std::move(output), whole})] {
                    m_answer = answer;
                    Q_EMIT answered();
                    Q_EMIT stateChanged();
                });
            };
            const Running<Output> running{[&run] { return run.cancelled.load(); }, run.progress,
                                          earlier && earlier->output ? &*earlier->output : nullptr,
                                          [&give](Output part) { give(std::move(part), false); }};
            give(attempt([&] { return work(*input, running); }), true);
        };
    }

    void forget() override {
        m_input.reset();
        m_answer.reset();
    }

    Question m_question;
    Work m_work;
    std::shared_ptr<const Input> m_input;
    std::shared_ptr<const Answer> m_answer;
};

} // namespace yunque
