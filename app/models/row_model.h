// The base of the models. A subclass only lists its rows; this turns the difference from the last
// list into row signals, so that selection, scrolling and an open editor survive.
#pragma once

#include "app/models/row.h"

#include <QAbstractItemModel>

#include <memory>

namespace yunque {

class RowModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit RowModel(QObject* parent = nullptr);

    /// `children` is empty in what this returns.
    const Row& rowAt(const QModelIndex& index) const;
    const Cell& cellAt(const QModelIndex& index) const;

    /// The first row with this key, at any depth.
    QModelIndex indexOfKey(const QString& key, int column = 0) const;

    void refresh();

    /// While nobody is looking, `refresh` only takes note, and the rows catch up afterwards.
    void setWatched(bool watched);

    /// Around the keystrokes in one Number cell; see Document::beginTyping.
    virtual int beginTyping() { return 0; }
    virtual void endTyping(int /*run*/, bool /*keep*/) {}

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

    /// While its rows are being replaced, and nothing may edit them.
    bool isRefreshing() const { return m_refreshing; }

Q_SIGNALS:
    void refreshed();

    /// The cell that the user will want to fill in next, such as a new bonus's value.
    void editSuggested(const QString& key, int column);

protected:
    /// One for each column.
    virtual std::vector<Cell> headings() const = 0;
    virtual std::vector<Row> rows() = 0;

    /// When this changes the model is reset, so nothing typed for one subject reaches the next.
    virtual QString subject() const { return {}; }

private:
    struct Node {
        Row row;
        Node* parent = nullptr;
        int position = 0;
        std::vector<std::unique_ptr<Node>> children;
    };

    static std::unique_ptr<Node> makeNode(Row row, Node* parent, int position);
    static void renumber(Node& parent);
    static const Node* find(const Node& parent, const QString& key);

    const Node& nodeAt(const QModelIndex& index) const;
    QModelIndex indexOf(const Node& node, int column = 0) const;
    void merge(Node& parent, std::vector<Row> rows);
    void update(Node& node, Row row);
    void remove(Node& parent, int first, int last);

    std::unique_ptr<Node> m_root;
    std::vector<Cell> m_headings;
    QString m_subject;
    bool m_watched = true;
    bool m_stale = false;
    bool m_refreshing = false;
};

} // namespace yunque
