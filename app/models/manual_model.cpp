#include "app/models/manual_model.h"

#include "app/models/cells.h"

namespace yunque {

void ManualModel::show(std::vector<Entry> entries) {
    m_entries = std::move(entries);
    refresh();
}

std::vector<Row> ManualModel::rows() {
    std::vector<Row> list;
    list.reserve(m_entries.size());
    for (const Entry& entry : m_entries) {
        const bool page = !entry.url.hasFragment();
        Cell cell = buttonCell(entry.title, page ? "book" : "dot", [this, url = entry.url] {
            Q_EMIT chosen(url);
            return true;
        });
        cell.tone = Tone::Normal;
        cell.iconTone = page ? Tone::Accent : Tone::Muted;
        cell.bold = page;
        cell.wraps = true;
        list.push_back({.key = entry.url.toString(), .cells = {cell}, .highlighted = entry.open});
    }
    return list;
}

} // namespace yunque
