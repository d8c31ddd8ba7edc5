#pragma once

#include "core/journal/Statistics.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace daybook {

class TagField;

/// The lines under a record's title: its project, status, date, tags and files, as far as its kind has them.
class PropertyFields : public QWidget
{
    Q_OBJECT

public:
    explicit PropertyFields(const Clock &clock, QWidget *parent = nullptr);

    void showContent(Kind kind, const Content &content);
    /// Gives the names to complete.
    void offer(const Totals &totals);
    /// Shows the field for files even though there are none, and puts the cursor there.
    void editFiles();
    /// Takes a half-typed tag as typed.
    void commit();

signals:
    void edited(const daybook::Patch &patch);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void pickDate();
    void showStatus(const QString &status);
    void showDate(Instant time);

    const Clock &m_clock;
    QLineEdit *m_project;
    QToolButton *m_status;
    QToolButton *m_date;
    TagField *m_tags;
    QLineEdit *m_files;
    QStringList m_shownFiles;
    Instant m_time{};
};

} // namespace daybook
