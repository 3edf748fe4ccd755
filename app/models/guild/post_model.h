// One of the officer's answers as rows.
#pragma once

#include "app/io/roster/answers/post.h"
#include "app/models/row_model.h"
#include "core/games/game_info.h"

namespace yunque {

/// A member's row has its id as its key.
class PostModel : public RowModel {
    Q_OBJECT

public:
    /// Gives a member's row its editors.
    using Decorate = std::function<void(Row&, const CharacterId&)>;

    explicit PostModel(Decorate decorate = {}) : m_decorate(std::move(decorate)) {}

    const Post& post() const { return m_post; }
    /// The game must outlive it.
    void setPost(Post post, const GameInfo& game);
    /// Of its columns, as RowView takes them.
    QList<double> widths() const;

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Row entryRow(const Post::Entry& entry) const;

    Post m_post;
    const GameInfo* m_game = nullptr;
    Decorate m_decorate;
};

} // namespace yunque
