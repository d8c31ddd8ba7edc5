#pragma once

#include "ui/statistics/Chart.h"

namespace daybook {

/// Named bars, the longest at the top. A project's bar has its colour.
class RankChart : public Chart
{
    Q_OBJECT

public:
    /// `hint` is shown while there are no marks.
    RankChart(const QString &accessibleName, const char *name, QString hint);

    QRectF areaOf(int mark) const override;
    QSize sizeHint() const override;

protected:
    int firstFocus() const override { return 0; }
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_hint;
};

} // namespace daybook
