#pragma once

#include "ui/connect/HttpService.h"

class QWidget;

namespace daybook {

/// The settings of MCP over HTTP: the switch, the port and the token.
QWidget *makeHttpGroup(AsyncStore &store, HttpService &service);

} // namespace daybook
