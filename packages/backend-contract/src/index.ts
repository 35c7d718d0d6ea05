export type { BackendEvent, Budget, CodingBackend, CodingRequest, CodingResult } from './backend.ts';
