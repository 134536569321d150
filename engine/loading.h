// Puts the model on a device: the first time, and after an unload.
#pragma once

#include "engine/internal.h"

bool engine_place(qw_engine *engine, qw_error *error); // chooses the device, plans, and loads
bool engine_load(qw_engine *engine, qw_error *error);  // if it is not loaded
void engine_close_device(qw_engine *engine);
bool engine_probe_after_sleep(qw_engine *engine, qw_error *error);
