#include "app/widgets/guild/post_view.h"

#include "app/widgets/guild/sheet_picture.h"
#include "app/widgets/guild/trend_line.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/rows/row_view.h"
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QVBoxLayout>

#include <algorithm>

namespace yunque {

PostView::PostView(const QString& name, const QString& title, PostModel::Decorate decorate)
    : m_model(new PostModel(std::move(decorate))), m_list(new RowView(m_model, title, {})),
      m_summary(heading({})), m_trend(new TrendLine), m_note(plainLabel({}, true)) {
    m_list->setObjectName(name);
    m_list->setCompact(true);
    m_summary->setObjectName(name + "_summary");
    m_summary->setFont(scaled(font(), 1.15, true));
    m_note->setFont(scaled(font(), 0.9));
    for (QLabel* label : {m_summary, m_note}) {
        label->setWordWrap(true);
        label->setIndent(6);
    }
    QVBoxLayout* layout = down({m_summary, m_list, m_trend, m_note});
    layout->setStretch(1, 1);
    setLayout(layout);
}

void PostView::setPost(Post post, const GameInfo& game) {
    const bool answered = post.lack.isEmpty();
    m_summary->setText(post.summary);
    m_summary->setHidden(!answered || post.summary.isEmpty());
    m_note->setText(post.note);
    m_note->setHidden(!answered);
    m_trend->setTrend(post.trend);
    m_list->setHeaderHidden(std::ranges::all_of(
        post.parts, [](const Post::Part& part) { return part.entries.empty(); }));
    m_model->setPost(std::move(post), game);
    m_list->setWidths(m_model->widths());
}

QImage PostView::picture(const Post& post, const GameInfo& game) {
    constexpr int tallest = 30'000;
    auto* view = new PostView({}, post.title);
    QLabel* title = heading(post.title);
    title->setFont(scaled(title->font(), 1.4, true));
    const std::unique_ptr<QFrame> sheet(card(down({title, view}), 16));
    sheet->setAttribute(Qt::WA_DontShowOnScreen);
    sheet->setFixedWidth(ems(view, 86));
    view->setPost(post, game);
    RowView* list = view->m_list;
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFocusPolicy(Qt::NoFocus);
    sheet->show();

    list->doItemsLayout();
    const QRect last = list->visualRect(list->model()->index(list->model()->rowCount() - 1, 0));
    list->setFixedHeight(last.bottom() + 4 +
                         (list->isHeaderHidden() ? 0 : list->header()->height()));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const int height = sheet->heightForWidth(sheet->width());
    if (height > tallest) {
        return {};
    }
    sheet->setFixedHeight(height);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);

    const int scale = height < tallest / 10 ? 2 : 1;
    return pictureOfSheet(*sheet, scale);
}

} // namespace yunque
