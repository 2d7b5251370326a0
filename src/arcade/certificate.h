/* An SSH certificate changes at each renewal, and the key inside it does not. */
#ifndef ARCADE_CERTIFICATE_H
#define ARCADE_CERTIFICATE_H

#include <stdbool.h>

#include "base/buffer.h"

/* Turns a certificate's "TYPE BASE64" into that of its key. Returns false for anything else. */
bool certificate_unwrap(struct buffer *key);

#endif
