#include "ui/settings/HttpGroup.h"

#include "ui/connect/ConnectRequests.h"
#include "ui/settings/SettingsGroup.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Switch.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSpinBox>

namespace daybook {

QWidget *makeHttpGroup(AsyncStore &store, HttpService &service)
{
    auto *serves = new Switch({}, "httpSwitch");
    auto *port = new QSpinBox;
    port->setObjectName(u"httpPort"_s);
    port->setAccessibleName(tr("Port"));
    port->setRange(1'024, 65'535);
    port->setKeyboardTracking(false);
    port->setMinimumWidth(96);
    QPushButton *copy = controls::button(tr("Copy"), "copyToken");
    QPushButton *renew = controls::button(tr("Renew"), "renewToken", controls::Emphasis::Quiet);
    copy->setAccessibleName(tr("Copy the token"));
    renew->setAccessibleName(tr("Renew the token"));

    auto *group = new SettingsGroup(tr("Other apps"));
    group->setEnabled(!store.isThrowaway());
    group->addRow(
        tr("Serve over HTTP"),
        tr("For apps on this computer that cannot start a program, as in a container. It lasts while Daybook runs."),
        {serves});
    QLabel *address = group->addRow(tr("Address"), tr("Not serving"), {port});
    address->setObjectName(u"httpAddress"_s);
    address->setTextInteractionFlags(Qt::TextSelectableByMouse);
    group->addRow(tr("Token"),
                  tr("Each app sends it as a bearer token. Renewing it locks out all that have the old one."),
                  {renew, copy});

    const auto showService = [&service, serves, port, address] {
        const QSignalBlocker quiet(port);
        serves->setChecked(service.isWanted());
        port->setValue(service.port());
        address->setText(service.isWanted() ? service.address() + service.problem() : tr("Not serving"));
    };
    showService();
    const auto configure = [&service, serves, port] { service.configure(serves->isChecked(), port->value()); };
    QObject::connect(&service, &HttpService::changed, group, showService);
    QObject::connect(serves, &Switch::clicked, &service, configure);
    QObject::connect(port, &QSpinBox::valueChanged, &service, configure);
    for (QPushButton *button : {copy, renew}) {
        QObject::connect(button, &QPushButton::clicked, group, [&store, group, renews = button == renew] {
            store.run(group, connectrequests::httpToken(renews), [&store, renews](const QString &token) {
                QGuiApplication::clipboard()->setText(token);
                store.notifier().announce(renews ? tr("Copied the new token") : tr("Copied the token"));
            });
        });
    }
    return group;
}

} // namespace daybook
