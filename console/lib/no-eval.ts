import { z } from 'zod';

// zod would try to compile its parsers from strings, which the content security policy forbids.
z.config({ jitless: true });
