#pragma once

#include "ui/knowledge/KnowledgeRequests.h"
#include "ui/view/View.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace daybook {

class ProjectChoice;

/// The brief that a conversation in a project starts with, and a box to try a prompt and see its hint.
class KnowledgeView final : public View
{
    Q_OBJECT

public:
    explicit KnowledgeView(AsyncStore &store, QWidget *parent = nullptr);

    bool focusSearch() override;
    bool copyAsMarkdown() override;

protected:
    void reload() override;
    void showEvent(QShowEvent *event) override;

private:
    void tryPrompt();

    ProjectChoice *m_project;
    QLabel *m_size;
    QPlainTextEdit *m_brief;
    QLineEdit *m_prompt;
    QLabel *m_hint;
    std::optional<QString> m_chosen;
    knowledgerequests::Knowledge m_known;
    LatestRequest m_loading;
    LatestRequest m_trying;
};

} // namespace daybook
