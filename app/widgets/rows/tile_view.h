// Items as a game's inventory shows them: a grid of tiles, which can be dragged to another grid.
#pragma once

#include "app/models/gear/gear_model.h"

#include <QListView>

namespace yunque {

class TileView : public QListView {
    Q_OBJECT

public:
    using Drop = std::function<Action(const std::string& itemId)>;

    /// Takes the model as its own.
    TileView(GearModel* model, const QString& objectName, const QString& name);

    /// The side of a tile with its margin, in pixels.
    int pitch() const { return gridSize().width(); }

    /// What dropping an item anywhere on it does, if anything.
    void setDrop(Drop drop) { m_drop = std::move(drop); }

    /// Does what Enter does on that tile.
    void use(const QString& key, const QString& typed = {});

Q_SIGNALS:
    /// The tile's list of choices is wanted, with `typed` as the start of the search.
    void pickRequested(const yunque::Cell& picker, const QString& typed);
    void removalRequested(const std::string& itemId);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void choose(const QModelIndex& index);
    void pointAt(const QModelIndex& index);

    /// On the tile under the pointer, or else on the first that takes it.
    Action dropping(const QDropEvent* event) const;

    GearModel* m_model;
    Drop m_drop;
    QPersistentModelIndex m_pointed;
    PreviewHandle m_preview;
};

} // namespace yunque
