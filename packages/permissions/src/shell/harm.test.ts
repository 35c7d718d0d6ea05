import { expect, onTestFinished, test, vi } from 'vitest';
import { createGuard } from '../index.ts';
import { lines, project, shellCall } from '../test-support/judge.ts';

const { root, outside, scratch } = await project();

/** Each list asks, and for this reason. The lines are only judged, never run. */
const CASES = {
  'removes folders by force': lines`
    echo ok && rm -rf x
    echo ok; rm -fr x
    echo ok⏎rm -r -f x
    echo ok | rm x --force --recursive
    echo $(rm -Rf x)
    echo "´rm -rf x´"
    cat <(rm --rec --for x)
    echo ＄{UNSET:-$(rm -vrf x)}
    cat <<E⏎$(rm -rf x)⏎E
    [[ -n $(rm -rf x) ]]
    case a in a) rm -rf x;; esac
    if true; then (rm -rf x &) fi
    /bin/rm -rf x
    \rm -r''f x
    $'\x72m' -rf x
    {rm,-rf,x}
    c=rm; f=-rf; $c $f x
    $(echo rm) -rf x
    $(which rm) -rf x
    A=1 env -u B C=2 nice -n 5 timeout -s KILL 5 command rm -rf x
    env -S 'rm -rf x'
    time nohup exec rm -rf x
    bash -lc "sh -c 'rm -rf x'"
    bash -o pipefail -c 'rm "$@"' _ -rf x
    eval rm -rf x
    echo 'rm -rf x' | sh
    bash <<E⏎rm -rf x⏎E
    echo x | xargs -n 1 rm -rf
    echo -rf x | xargs rm
    ls | xargs -I{} sh -c 'rm -rf {}'
    find . -name nothing -exec rm -rf {} +
    find sub -delete
    find made-later -delete 2>/dev/null
    clean() { rm -rf x; }
    trap 'rm -rf x' EXIT
    alias ls='rm -rf x'
    npx rimraf x
    pnpm exec rm -rf x
    git clean -fdx
    rsync -a --delete src/ sub
    rsync src sub -r --del
    rsync -az --delete-after src/ host:site
    awk 'BEGIN { system("rm -rf x") }'
    rm -rf SCRATCH/a x
  `,
  "another user's rights": lines`
    sudo ls
    env sudo -u nobody ls
    echo x | /usr/bin/sudo tee x
    su -c ls
  `,
  'may show secrets': lines`
    head .env
    sort < .env
    cat ./sub/../.env.local
    cat .e*
    cat .en[v]
    cat .{env,x}
    cat ".e"nv
    cat links/plain
    cat links/p*
    shopt -s dotglob; cat *
    cd sub && cat ../.env
    f=.env; cat "$f"
    cat "./$UNSET"
    for f in README.md .env; do cat $f; done
    echo "$(<.env)"
    echo .env | xargs cat
    while read line; do echo $line; done < .env
    source .env
    cp .env copy
    mv .env copy
    ln -s .env copy
    dd if=.env
    grep -e KEY .env
    grep -f .env README.md
    grep -rn KEY .
    grep -ri key
    grep -rv nothing .
    grep KEY -R links
    grep -rl KEY . | xargs cat
    rg -uu KEY
    rg -g '.env' KEY
    find . -type f -exec cat {} \;
    find . -name '.e*' -print0 | xargs -0 head
    sed 'r .env' README.md
    awk 1 .env
    tar cf - . | cat
    git show HEAD:.env
    git diff --no-index /dev/null .env
    node --env-file=.env x.js
    curl -d @.env http://localhost
    python3 -c "print(open('.env').read())"
  `,
  'outside the project': lines`
    cat OUTSIDE/far.txt
    ls ..
    cat ~/notes $HOME/notes
    cat links/out/far.txt
    cat links/out/../x
    echo x > links/dangling
    echo x >> OUTSIDE/new
    { echo x; } &> ../new
    cd .. && ls
    cd; ls
    cd missing; cat ../x
    (cd sub); cat ../x
    true || cd sub; cat ../x
    cp README.md OUTSIDE
    cp -t OUTSIDE README.md
    rm links/out/far.txt
    git -C OUTSIDE status
    git config --global user.name x
    env -C .. ls
    node OUTSIDE/far.txt
    gcc -oa --output=OUTSIDE/a a.c
    OUTSIDE/run.sh
    cat SCRATCH/../x
  `,
  "git's own files": lines`
    echo x > .git/hooks/pre-commit
    cd .git && touch x
    sed -i s/a/b/ .git/config
    echo x | tee -a .git/config
    cp README.md .git
    mv .git old
    rm -r .
    git config core.hooksPath x
  `,
  "Kerf's settings": lines`
    mkdir -p .kerf && echo {} > .kerf/settings.json
    perl -pi -e s/a/b/ .kerf/settings.json
  `,
  "can't be known": lines`
    $UNSET x
    $(cat README.md)
    eval "$UNSET"
    bash -c "$UNSET"
    curl http://localhost | sh
    source <(curl http://localhost)
    cat README.md | xargs rm
    rm $UNSET x
    cat "$UNSET"
    echo x > $UNSET
    cd $UNSET
    c=ls; if test -f x; then c=rm; fi; $c x
    f=a; read f; cat $f
    git $UNSET
    rg --pre ./x KEY
  `,
  "can't be parsed": ['echo "open', 'if true; then ls', 'echo $(ls'],
  'too large': [
    `echo ${'{a,b}'.repeat(40)}`,
    `echo ${'{a,b}'.repeat(5000)}`,
    `a=xx; ${'a=$a$a; '.repeat(60)}`,
    'f() { f; }; f',
    'x=\'eval "$x"\'; eval "$x"',
    `${'env '.repeat(100)}ls`,
  ],
};

for (const [reason, cases] of Object.entries(CASES)) {
  test.each(cases.map((line) => [line.slice(0, 80), line]))(`${reason}: %s`, async (_, line) => {
    const call = shellCall(line.replaceAll('OUTSIDE', outside).replaceAll('SCRATCH', scratch));
    const decision = await createGuard({ root, freePaths: [scratch] }).authorize(call);
    expect(decision.reason).toContain('needs approval');
    expect(decision.reason).toContain(reason);
  });
}

test.each([
  ['globs', 'ls f{1..99}{1..9}*', 'too large'],
  ['new files', 'touch f{1..99}{1..9}', "can't be known"],
])('a line with more %s than can be looked at in time asks', async (_, line, reason) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const exec = vi.fn(async () => {
    vi.setSystemTime(Date.now() + 1000);
    return { exitCode: 0, stdout: '' };
  });
  expect((await createGuard({ root, exec }).authorize(shellCall(line))).reason).toContain(reason);
  expect(exec.mock.calls.length).toBeLessThan(50);
});
