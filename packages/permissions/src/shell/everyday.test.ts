import { expect, test } from 'vitest';
import { effectOf, lines, project, shellCall } from '../test-support/judge.ts';

const { root, scratch } = await project();
const judge = (line, options = {}) =>
  effectOf({ root, freePaths: [scratch], ...options }, shellCall(line.replaceAll('SCRATCH', scratch)));

const READING = lines`
  ls -la
  ls -la .env && test -f .env
  cat .env.example src/*.ts
  cat * 2>/dev/null | head -n 20
  echo "rm -rf x" 'sudo ls' .env # rm -rf y
  cat <<'E'⏎$(rm -rf x)⏎E
  grep -n "rm -rf" README.md
  grep .env .gitignore
  grep -rn /api/users src
  grep -rn KEY . --include='*.ts'
  grep -rn KEY . --exclude='.env*'
  grep -rl KEY .
  grep -rniE 'todo|fixme' .
  rg -n KEY
  rg --files | head
  git status --short && git diff && git log --oneline -5
  git --no-pager show HEAD
  git log -p -n 3 -- src
  git diff HEAD~1..HEAD --stat
  git branch -a; git remote -v; git stash list; git config user.name
  git grep -n KEY
  git ls-files | xargs wc -l
  wc -l $(git ls-files '*.ts')
  find . -name '*.ts' -not -path './node_modules/*' | sort | xargs grep -n a
  find src -type f -exec wc -l {} +
  find src -name '*.ts' | while IFS= read -r f; do echo "== $f"; cat "$f"; done
  while read -r f; do head "$f"; done < <(find src -type f)
  for f in src/*.ts; do echo "＄{f%.ts}"; head -1 "$f"; done
  for d in $(ls); do du -sh $d; done
  sed -n '1,20p' src/a.ts
  sed -e 's/we/were/g' -e '/^write/,/end/d' src/a.ts
  awk -F/ '$1 > 2 || /usr/ { print $1 "|" $2 }' src/a.ts
  jq -r --arg p /usr '.env.name' README.md
  cd sub; cat ../README.md
  cd "$(git rev-parse --show-toplevel)" && pwd
  (cd sub && ls); cat src/a.ts
  pushd sub; ls; popd; ls
  echo $HOME "$UNSET" ~ /etc/hosts
  /bin/ls; /usr/bin/env LC_ALL=C sort README.md
  command -v sudo; which node; node --version
  [ -n "$X" ] && [[ -f $Y ]] && echo $((1 + 2))
  timeout 5 bash -c 'cat src/a.ts' >/dev/null 2>&1
  diff <(sort src/a.ts) <(sort src/b.ts)
  cut -d / -f 2 README.md | tr / _ | uniq -c
  cat SCRATCH/log.txt; ls > SCRATCH/list
`;

const CHANGING = lines`
  npm test -- -t /api/users
  npm install && npm run build 2>&1 | tail -20
  CI=1 npx vitest run "$FILE"
  ./gradlew test; node_modules/.bin/tsc -p .
  python3 -c "print('a/b'.split('/'))"
  python3 - <<'E'⏎import os⏎print(os.environ)⏎E
  source .venv/bin/activate && pytest -q
  bash scripts/check.sh
  export PATH="$PWD/bin:$PATH"
  git add -A && git commit -m "$(cat <<'E'⏎Stop rm -rf of /etc and .env⏎E⏎)"
  git commit -am .env
  git checkout -b topic; git stash; git pull origin topic
  git config user.email a@example.com
  git rm --cached .env
  rm src/a.ts; rm -f src/*.js; rm -r sub
  rm -- -rf
  rm links/out links/plain
  rm -rf SCRATCH/work
  rsync -a src/ sub; rsync -an --delete src/ sub; rsync -a --delete src/ SCRATCH/copy
  dir=$(mktemp -d); cp -r src "$dir"; cd "$dir" && ls; rm -rf "$dir"
  mkdir -p out/{a,b}; cd out/a; touch ../x
  git clone https://example.com/x.git x && cd x && cat ../README.md
  cp .env.example .env; echo KEY=1 >> .env; echo .env >> .gitignore
  for f in src/*.ts; do mv "$f" "＄{f%.ts}.js"; done
  find . -name '*.pyc' -delete
  grep -rl a src | xargs sed -i 's/a/b/'
  sed -i '' 's|/usr|/opt|' src/a.ts
  cat > src/new.ts <<E⏎import '/etc/x'; $HOME⏎E
  make > "build-$(date +%s).log"
  chmod +x src/a.ts; ln -s ../README.md sub/readme
  tar czf out.tgz src
  curl -s http://localhost:3000/etc/hosts
  show() { cat "$1"; }; show README.md
  npm start & sleep 1; kill $!
  trap 'echo bye' EXIT; cd sub; touch x; exit 3
  ./cat README.md
  PATH=. ls
  git -c core.pager=./x log
  git branch topic
  sort -o README.md README.md
  sed -n 'w copy' README.md
  awk '{ print > "copy" }' README.md
  find . -fprint list
  uniq README.md copy
  git diff --output=patch
  echo x | tee copy
`;

test.each(READING)('only reads: %s', async (line) => {
  expect(await judge(line, { agent: 'plan', isTainted: () => true })).toBe('allow');
});

test.each(CHANGING)('is allowed, but not for plan or once tainted: %s', async (line) => {
  expect(await judge(line)).toBe('allow');
  expect(await judge(line, { agent: 'plan' })).toBe('deny');
  expect(await judge(line, { isTainted: () => true })).toBe('ask');
});
