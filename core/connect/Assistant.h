#pragma once

#include "core/connect/Plan.h"

/// Claude Code's journal-assistant agent, which is offered once and absent until it is accepted.
namespace daybook::assistant {

bool isInstalled();

/// Whether the offer has yet to be made.
bool isOnOffer();
/// Returns whether that could be written down.
bool noteOffered();
/// What the agent is, for a person.
QString description();
/// The offer, for the model to pass on.
QString offerText();

/// Adds the agent or its removal to `plan`. A file that differs from Daybook's is backed up first.
Result<> addToPlan(Plan &plan, bool isWanted);

} // namespace daybook::assistant
