#include "app/models/gear/pasted_model.h"

namespace yunque {

void PastedModel::show(std::vector<PastedItem::Part> parts) {
    m_parts = std::move(parts);
    refresh();
}

std::vector<Cell> PastedModel::headings() const {
    return {{.text = tr("Text")}, {.text = tr("Read as")}};
}

std::vector<Row> PastedModel::rows() {
    using Status = PastedItem::Part::Status;
    std::vector<Row> list;
    list.reserve(m_parts.size());
    for (const PastedItem::Part& part : m_parts) {
        const bool read = part.status == Status::Read;
        const bool unread = part.status == Status::Unread;
        const Tone tone = read ? Tone::Normal : unread ? Tone::Bad : Tone::Muted;
        list.push_back({QString::number(list.size()),
                        {{.text = part.text,
                          .icon = read     ? "check"
                                  : unread ? "warning"
                                           : "info",
                          .tone = tone,
                          .iconTone = read ? Tone::Good : tone,
                          .wraps = true},
                         {.text = part.meaning, .tone = tone, .wraps = true}}});
    }
    return list;
}

} // namespace yunque
