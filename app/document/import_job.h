// An import that is read and previewed off the window's thread, anew after each of the officer's
// choices.
#pragma once

#include "app/document/computed.h"
#include "app/io/roster/guild_import.h"

namespace yunque {

class ImportJob {
public:
    using Step = std::function<void(GuildImport&)>;

    struct Outcome {
        GuildImport import;
        std::size_t steps = 0; ///< how many it has taken
        ImportPreview preview;
    };

    /// `blank` has no source yet.
    ImportJob(GuildImport blank, std::vector<ImportSource> sources);

    /// The step runs on another thread. Always true, for an editor's callback to return.
    bool take(Step step);

    const Computation& work() const { return m_outcome; }
    /// Null before the first.
    const Outcome* outcome() const { return m_outcome.value(); }
    bool isReady() const { return m_outcome.freshValue() != nullptr; }
    const Problem* problem() const { return m_outcome.problem(); }

private:
    struct Steps {
        std::shared_ptr<const GuildImport> blank;
        std::vector<std::shared_ptr<const Step>> list;

        bool operator==(const Steps&) const = default;
    };

    static Outcome run(const Steps& steps, const Running<Outcome>& running);

    Steps m_steps;
    Workers m_workers;
    Computed<Steps, Outcome> m_outcome;
};

} // namespace yunque
