import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryProject, writeFiles } from '@kerf/testing';
import { describe, expect, test } from 'vitest';
import { createGuard } from '../index.ts';
import { callOf, effectOf, lines, shellCall } from '../test-support/judge.ts';

const shell = (cwd, line) => execSync(line, { cwd, stdio: 'pipe' });

/** `idea` and `twin` alone hold one commit, and `solo` another. `merged` holds none, and a stash changes `a.txt`. */
async function repository() {
  const scripts = {
    release: 'npm run build && changeset publish',
    'release:notes': 'echo notes',
    sync: 'npm run save',
    save: 'git commit -am x && git push',
    postversion: 'git push --tags',
    clean: 'rm -rf ../out $DIR; npm run clean',
  };
  const files = {
    'a.txt': 'a\n',
    'b.txt': 'b\n',
    'test/c.txt': 'c\n',
    'package.json': JSON.stringify({ scripts }),
    Makefile:
      'GIT := git\n.PHONY: all\nall:\n\trm -rf $(OUT)/ $$X\nship: all tag # Ships.\ntag:\n\techo a\n\n\t@$(GIT) \\\n push\nagain: ; $(MAKE) ship\n',
  };
  const root = await temporaryProject(files, { git: true });
  shell(
    root,
    `git config user.name t; git config user.email t@example.com; git branch -M main; git branch merged
    git checkout -b idea; git commit --allow-empty -m idea; git branch twin
    git checkout -b solo main; git commit --allow-empty -m solo; git checkout main
    echo stashed > a.txt; git stash
    git config alias.up 'push origin'; git config alias.ship '!f() { git up "$@"; }; f'; git config alias.st status`,
  );
  return root;
}

const root = await repository();

/** The lines are only judged, never run. */
const ASKING = {
  'pushes to a remote': lines`
    git push
    git push --force origin HEAD~1:main
    git -C test -c color.ui=never push -u origin topic
    git push origin :topic
    git push -n --no-dry-run
    npm run sync
    node --run sync
    npm version patch
    cd test && npm --prefix .. run save
    make ship
    make -j 4 -C . again
    git up
    git ship main
    git -c alias.p=push p
    git -c 'alias.p=!git push' p
    env A=1 timeout 9 /usr/bin/git push
    sh -c 'git commit -m x && git push'
    /usr/lib/git-core/git-push
    hub push
    git subtree push --prefix test origin pages
    git subtree -P test push origin pages
    git submodule foreach git push --all
    git rebase -x 'git push' main
    git send-pack origin main
  `,
  'changes something on a remote': lines`
    gh pr create --fill
    gh -R a/b pr merge 1
    gh release create v1
    gh repo delete a/b --yes
    gh api -X DELETE repos/a/b
    gh api repos/a/b/issues -f title=x
    gh api graphql -f query='mutation { x }'
    glab mr merge 1
    docker push a/b
    docker --context x image push a/b
    docker buildx build --push -t a/b .
    podman push a/b
    jj git push
    terraform apply
  `,
  'publishes a package': lines`
    npm publish
    npm --registry http://localhost publish --tag next
    npm publish --dry-run=false
    npm unpublish a@1
    pnpm -r --filter a publish
    pnpm --filter a exec npm publish
    yarn npm publish
    yarn workspace a publish
    corepack pnpm publish
    bun publish
    pnpm changeset publish
    npx @changesets/cli publish
    npx -y lerna@8 publish
    npx semantic-release
    npm run release
    pnpm release
    cargo +stable publish -p a
    twine upload dist/a.whl
    python3 -m twine upload dist/a.whl
    uvx twine upload dist/a.whl
    uv run --with twine twine upload dist/a.whl
    uv publish
    poetry publish --build
    hatch publish
    flit publish
    gem push a.gem
    bundle exec rake release
    ./mvnw -B clean deploy
    ./gradlew build :lib:publish
    gradle publishAllPublicationsToCentralRepository
    dotnet nuget push a.nupkg
  `,
  'drops a stash': ['git stash drop', 'git stash drop -q stash@{0}', 'git stash clear'],
  'came from a stash': lines`
    git stash pop && git reset --hard
    git stash pop; git checkout -- .
    git stash pop; git restore a.txt
    git stash pop; git clean -f
    git stash pop; git switch -f merged
  `,
  'no other branch or tag holds': lines`
    git branch -D solo
    git branch --delete --force solo
    git branch -df merged solo
    git branch -D idea twin
    git branch -D idea; git branch -D twin
    git branch -D "$UNSET"
    git branch | xargs git branch -D
    git branch -f solo main
    git branch -M merged solo
    git checkout -B solo
    git switch -C solo main
    git update-ref -d refs/heads/solo
    git update-ref refs/heads/solo main
    git fetch origin +main:solo
  `,
  'may show secrets': ['gh auth token', 'git credential fill'],
  "can't be known": ['npm $UNSET'],
  reflog: ['git reflog expire --expire=now --all', 'git reflog delete HEAD@{1}'],
  'deletes the commits': ['git gc --prune=now', 'git prune', 'git -c gc.pruneExpire=now gc'],
  'rewrites history': ['git filter-branch --tree-filter true', 'git filter-repo --path a', 'git-filter-repo'],
  'checkout by force': ['git worktree remove --force other', 'git submodule deinit -f a'],
};

for (const [reason, cases] of Object.entries(ASKING)) {
  test.each(cases)(`${reason}: %s`, async (line) => {
    const decision = await createGuard({ root }).authorize(shellCall(line));
    expect(decision.reason).toContain('needs approval');
    expect(decision.reason).toContain(reason);
  });
}

test.each(lines`
  git checkout -b topic && git add -A && git commit -m 'git push' && git switch main
  git merge idea; git rebase main; git fetch --prune; git pull --rebase; git cherry-pick solo
  git stash; git stash pop; git stash apply; git stash push -m drop
  git stash pop
  git stash pop && git checkout merged
  git stash && npm test; git stash pop; git checkout b.txt
  git reset --hard; git reset HEAD~1; git commit --amend -n -m x
  git branch -d solo; git branch -D merged; git branch -D twin; git branch -m solo other
  git branch -M trunk; git checkout -B fresh; git branch -f merged solo
  git tag v1; git tag -a v2 -m push; git tag -d v1
  git push --dry-run; git push -n origin main; git st; git gc; git reflog; git prune -n; git clean -ndx
  git worktree remove other
  gh pr view 1; gh pr list; gh pr checkout 1; gh run watch; gh api repos/a/b; gh api -X GET search -f q=x
  gh api graphql -f query='{ viewer { login } }'
  npm run clean; make; make all; make -n ship
  npm publish --dry-run; cargo publish --dry-run; npm pack; npm install publish; npm run release:notes
  npm view a; pnpm changeset version; pnpm add -D np; npm test -- publish; twine check dist/a.whl; uv run pytest
  mvn install; ./gradlew publishToMavenLocal; dotnet publish; docker build -t push .; docker pull a; make release
`)('does not ask: %s', async (line) => {
  expect(await effectOf({ root }, shellCall(line))).toBe('allow');
});

test('judging takes no operand for an option of its own listings', async () => {
  await effectOf(
    { root },
    shellCall('git stash show -p -- --output=made; git format-patch --stdout -- --output=made'),
  );
  expect(readdirSync(root).filter((name) => name.startsWith('made'))).toEqual([]);
});

test('a rule can allow a push', async () => {
  const rules = [{ action: 'shell', resource: 'git push *', effect: 'allow' }];
  expect(await effectOf({ root, rules }, shellCall('git push origin topic'))).toBe('allow');
});

test("the user's stash is still guarded when it was popped by an earlier call, and the run's own is not", async () => {
  const root = await repository();
  const guard = createGuard({ root });
  async function run(line) {
    const { allowed } = await guard.authorize(shellCall(line));
    if (allowed) shell(root, line);
    return allowed;
  }
  for (const line of ['echo own > b.txt', 'git stash', 'git stash pop', 'git reset --hard', 'git stash pop'])
    expect(await run(line), line).toBe(true);
  expect(await run('git reset --hard')).toBe(false);
  expect(await run('git checkout b.txt')).toBe(true);
});

describe("what undo can't bring back", async () => {
  const root = await temporaryProject(
    { 'a.txt': '', 'data/tracked.bin': '', '.gitignore': 'big.bin\n' },
    { git: true },
  );
  const LARGE = ['data/big.bin', 'data/tracked.bin', 'loose.bin'];
  writeFiles(root, Object.fromEntries([...LARGE, 'new/big.bin', 'small/x'].map((path) => [path, 'large'])));
  shell(root, 'tar cf all.tar data');
  const unrecoverable = async (paths) =>
    LARGE.filter((file) => paths.some((path) => path === '.' || `${file}/`.startsWith(`${path}/`)));

  test.each(lines`
    rm data/big.bin
    cd data && rm -r .
    rm -rf data
    mv a.txt data/big.bin
    cp new/big.bin data
    cp -r new/. data
    rsync -a new/ data
    ln -sf ../a.txt data/big.bin
    echo x > data/big.bin
    { echo x; } &> data/big.bin
    truncate -s 0 data/*.bin
    sed -i s/a/b/ data/big.bin
    perl -pi -e s/a/b/ data/big.bin
    echo x | tee data/big.bin
    dd of=data/big.bin
    sort -o data/big.bin a.txt
    curl -so data/big.bin http://localhost
    find data -name '*.bin' -delete
    tar xf all.tar
    git clean -f
    git clean -fX
    git reset --hard
    git checkout -- .
    git restore data
  `)('asks, and names it: %s', async (line) => {
    const { reason } = await createGuard({ root, unrecoverable }).authorize(shellCall(line));
    expect(reason).toMatch(/destroys what undo can't bring back: `\S+\.bin`/);
  });

  test.each(lines`
    rm a.txt; echo x > a.txt; echo x > data/new.bin
    echo x >> data/big.bin; echo x | tee -a data/big.bin
    touch data/big.bin; mkdir -p data; chmod -R u+w data
    cp data/big.bin copy; cp -n a.txt data/big.bin; cp a.txt data; cp -r small/. .
    git checkout a.txt; git restore --staged .; git clean -f small; prettier --write .
  `)('does not ask: %s', async (line) => {
    expect(await effectOf({ root, unrecoverable }, shellCall(line))).toBe('allow');
  });

  test("a file tool's edit is recorded, so it never asks for this", async () => {
    expect(await effectOf({ root, unrecoverable }, callOf([{ action: 'edit', resource: 'loose.bin' }]))).toBe(
      'allow',
    );
  });

  test('"always" for one redirect does not cover another', async () => {
    const replies = ['always', 'reject'];
    const guard = createGuard({ root, unrecoverable, ask: async () => ({ reply: replies.shift() }) });
    expect((await guard.authorize(shellCall('echo x > loose.bin'))).allowed).toBe(true);
    expect((await guard.authorize(shellCall('echo x > data/big.bin'))).allowed).toBe(false);
  });
});

test('an allowed call says whether it only reads, and what it writes', async () => {
  const { authorize } = createGuard({ root });
  expect(await authorize(shellCall('git status; ls'))).toMatchObject({ readOnly: true });
  const writing = await authorize(shellCall('cd test; mv c.txt d.txt; date >> ../log 2>/dev/null'));
  expect([writing.readOnly, writing.writes]).toEqual([undefined, ['test/d.txt', 'test/c.txt', 'log']]);
});

test.each([
  ['rm -rf build', 'test', 'Running `rm -rf build` in `test/` removes folders by force.'],
  ['cd test && rm -rf build', '.', 'Running `rm -rf build` in `test/` removes folders by force.'],
  ['cat ../.env', 'test', 'Reading `.env` may show secrets. The command starts in `test/`.'],
  ['rm -rf build', '.', 'Running `rm -rf build` removes folders by force.'],
])('the question about %s in %s says where it runs', async (line, folder, expected) => {
  const reasons = [];
  const ask = async ({ reason }) => reasons.push(reason) && { reply: 'reject' };
  await createGuard({ root, ask }).authorize(shellCall(line, join(root, folder)));
  expect(reasons).toEqual([expected]);
});

test('a forced fetch over an unmerged branch asks wherever HEAD is, and one into a new branch does not', async () => {
  const root = await repository();
  shell(root, 'git checkout --detach solo');
  expect(await effectOf({ root }, shellCall('git fetch origin +main:solo'))).toBe('ask');
  expect(await effectOf({ root }, shellCall('git fetch origin +main:fresh +main:merged'))).toBe('allow');
});
