#pragma once

#include "ui/view/View.h"

class QLabel;

namespace daybook {

class MarkdownView;
class ProjectChoice;
class Segments;

/// A day, a week or a month by project: what was done, what was decided, and what is still open.
class DigestView final : public View
{
    Q_OBJECT

public:
    explicit DigestView(AsyncStore &store, QWidget *parent = nullptr);

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap &state) override;
    bool copyAsMarkdown() override;

protected:
    void reload() override;

private:
    /// The first and the last day.
    std::pair<QDate, QDate> period() const;
    QString periodName() const;

    Segments *m_length;
    ProjectChoice *m_project;
    QLabel *m_title;
    QLabel *m_remark;
    MarkdownView *m_text;
    int m_stepsBack = 0;
    LatestRequest m_loading;
};

} // namespace daybook
