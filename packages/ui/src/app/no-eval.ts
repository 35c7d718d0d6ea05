import { z } from 'zod';

// Otherwise zod tries `new Function`, which the content security policy reports. It must precede any schema.
z.config({ jitless: true });
