# What a secret looks like, for mcp-new and for a generated server's log. Each is a regular
# expression that Python and JavaScript read alike, without regard to case.

# A setting, option or header whose value is a secret. A word counts only where it stands alone.
name: TOKEN(?!S|IZER)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|AUTHORIZATION|APIKEY|WEBHOOK
word: (?<![A-Z])(KEY|PASS|PWD|PAT|DSN|AUTH|BEARER|JWT|PIN|SALT)(?![A-Z])
# A name that ends like this says where a secret is, and is not one.
place: _(FILE|PATH|DIR|ROOT)$
# In a server's log: what follows the first group, or else the whole match, is hidden.
text: (?<=://)[^/\s]+(?=@)|([?&][\w.-]+=|(?:Bearer|Basic) (?=\S{12}))[^\s&\x22']+
