#include "app/models/advice/search_options_model.h"

#include "app/document/optimizer.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

std::vector<Row> SearchOptionsModel::rows() {
    std::vector<Row> list{topRow(), section("/minimums", tr("It must have at least"),
                                            minimumRows([](View& view) -> StatValues& {
                                                return view.search.atLeast;
                                            }))};
    if (std::vector<Row> locks = lockRows(); !locks.empty()) {
        list.push_back(section("/locks", tr("Keep what is worn in"), std::move(locks)));
    }
    if (std::vector<Row> rivals = rivalRows(); !rivals.empty() && !selection().view().everyone) {
        list.push_back(section("/rivals", tr("Also against (the mean counts)"), std::move(rivals)));
    }
    return list;
}

bool SearchOptionsModel::set(const std::function<void(View::Search&)>& edit) const {
    return selection().changeView([&](View& view) { edit(view.search); });
}

Cell SearchOptionsModel::tick(const QString& text, std::vector<std::string> View::Search::* list,
                              const std::string& id) const {
    const auto apply = [this, list, id](bool on) {
        return set([&](View::Search& options) {
            std::erase(options.*list, id);
            if (on) {
                (options.*list).push_back(id);
            }
        });
    };
    return {.text = text, .tip = text, .editor = Cell::Check{contains(options().*list, id), apply}};
}

Row SearchOptionsModel::topRow() const {
    const TakeText apply = wholeWithin(
        1, Optimizer::mostListed,
        tr("From 1 to %1 sets can be listed, not “%2”.").arg(Optimizer::mostListed),
        [this](int top) { return set([&](View::Search& options) { options.top = top; }); });
    const QString top = QString::number(options().top);
    return {"top", {{.text = tr("Sets to list")}, settledNumberCell(top, top, apply)}};
}

std::vector<Row> SearchOptionsModel::lockRows() const {
    std::vector<Row> list;
    for (const SlotInfo& slot : game().slots) {
        const auto fits = [&](const Item& item) {
            return item.slot == slot.id || contains(item.fits, slot.id);
        };
        if (std::ranges::any_of(character().items, fits)) {
            list.push_back(
                {"lock/" + qs(slot.id),
                 {tick(words().name("slot", slot.id), &View::Search::lockedSlots, slot.id)}});
        }
    }
    return list;
}

std::vector<Row> SearchOptionsModel::rivalRows() const {
    const MatchupRequest& request = selection().request();
    std::vector<Row> list;
    for (const Character& other : document().plan().characters) {
        if (other.name != request.attacker && other.name != request.target) {
            list.push_back({"rival/" + qs(other.name),
                            {tick(qs(other.name), &View::Search::otherRivals, other.id)}});
        }
    }
    return list;
}

} // namespace yunque
