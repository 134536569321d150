#pragma once

#define QWARC_VERSION "0.2.0"
