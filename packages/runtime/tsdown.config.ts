import { bundledLicences } from '../../bundled-licences.ts';
import { libraryBuild } from '../../tsdown.base.ts';

// Few use OpenTelemetry, and its packages take 18 MB to install. The little of them that runs is bundled.
export default { ...libraryBuild(), deps: { onlyBundle: [/^@opentelemetry\//] }, plugins: [bundledLicences] };
